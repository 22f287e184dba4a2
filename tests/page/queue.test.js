import assert from "node:assert/strict";
import test from "node:test";
import { setImmediate as tick } from "node:timers/promises";
import { InputQueue } from "../../src/eightsuits/web/page/queue.js";
import { Refusal } from "../../src/eightsuits/web/page/refusal.js";

/** A queue whose requests the test answers, one by one. */
function page(onAccept = () => {}) {
  const it = { state: { id: "one", revision: 1, run: "a", news: 1 }, sent: [], reported: [] };
  let open;
  const queue = InputQueue({
    state: () => it.state,
    send(action, _, revision) {
      it.sent.push(`${action} at ${revision}`);
      return new Promise((resolve, reject) => (open = { resolve, reject }));
    },
    accept(state) {
      it.state = state;
      onAccept();
    },
    report: (error) => it.reported.push(error.message),
  });
  return Object.assign(it, queue, {
    next: (more) => ({ ...it.state, revision: it.state.revision + 1, ...more }),
    /** Resolves to "made", or to why not. */
    act: (action) =>
      queue.change(action).then(
        () => "made",
        (error) => error.message,
      ),
    answer: (more) => tick(open.resolve({ state: it.next(more) })),
    refuse: (error, state) => tick(open.reject(new Refusal({ error, state }))),
  });
}

test("changes and keys go in the order made, each in the position that the one before left", async () => {
  const it = page();
  it.act("move");
  it.inTurn(() => it.act("deal"));
  it.act("undo");
  const settled = it.settled().then(() => it.state.revision);
  assert.deepEqual([it.sent, it.busy()], [["move at 1"], true]);
  for (const _ of "123") await it.answer();
  assert.deepEqual([it.sent, await settled, it.busy()], [["move at 1", "deal at 2", "undo at 3"], 4, false]);
});

test("plays and keys behind a refused move are dropped without a word, and the rest goes on", async () => {
  const it = page();
  const outcomes = [it.act("move"), it.act("deal"), it.act("settings"), it.act("undo")];
  it.inTurn(() => it.act("redo"));
  await it.refuse("It doesn't fit.");
  it.act("finish");
  await it.answer();
  assert.deepEqual(await Promise.all(outcomes), ["It doesn't fit.", "", "made", ""]);
  assert.deepEqual(it.sent, ["move at 1", "settings at 1", "finish at 2"]);
});

test("a refusal that leaves the cards as expected drops nothing", async () => {
  const it = page();
  for (const action of ["settings", "deal"]) it.act(action);
  await it.refuse("No such setting.");
  assert.deepEqual(it.sent, ["settings at 1", "deal at 1"]);
});

test("a play is dropped behind anything that turns out stale", async () => {
  const it = page();
  for (const action of ["new", "deal"]) it.act(action);
  await it.refuse("Stale.", it.next());
  assert.deepEqual([it.sent, it.state.revision], [["new at 1"], 2]);
});

test("a play that was meant for one game is not made in the next", async () => {
  const it = page();
  it.act("new");
  const dealt = it.act("deal");
  await it.answer({ id: "two" });
  assert.match(await dealt, /meant for the cards before these/);
  assert.deepEqual(it.sent, ["new at 1"]);
});

test("another window's move waits for the queue, so that a queued key can't pass for current", async () => {
  const it = page();
  it.act("move");
  it.inTurn(() => it.act("deal"));
  it.hear(it.next({ revision: 3, news: 3 }));
  it.hear(it.next({ revision: 2, news: 2 }));
  await it.answer();
  assert.deepEqual(it.sent, ["move at 1", "deal at 2"]);
  await it.refuse("Stale.");
  assert.equal(it.state.revision, 3);
});

test("an exception in a key or in drawing stops nothing after it", async () => {
  const it = page(() => assert.fail("in drawing"));
  it.inTurn(() => assert.fail("at once"));
  const moved = it.act("settings");
  it.inTurn(() => assert.fail("in turn"));
  it.inTurn(() => it.act("deal"));
  await it.answer();
  assert.deepEqual([await moved, ...it.reported], ["in drawing", "at once", "in turn"]);
  assert.deepEqual(it.sent, ["settings at 1", "deal at 2"]);
});
