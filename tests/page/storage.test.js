import assert from "node:assert/strict";
import test from "node:test";

/** As much of IndexedDB as the site uses, and the ways in which it fails. */
class Browser {
  stores = { documents: new Map(), notes: new Map() };
  connections = [];
  refusals = 0;

  open() {
    const request = {};
    setImmediate(() => {
      if (this.refusals-- > 0) return Object.assign(request, { error: new Error("UnknownError") }).onerror();
      request.result = {
        close: () => (request.result.isClosed = true),
        transaction: () => {
          if (request.result.isClosed) throw new DOMException("", "InvalidStateError");
          return this.transaction();
        },
      };
      this.connections.push(request.result);
      request.onsuccess();
    });
    return request;
  }

  transaction() {
    const [stores, requests] = [structuredClone(this.stores), []];
    let isAborted = false;
    const ask = (result) => requests[requests.push({ result }) - 1];
    const transaction = {
      abort: () => (isAborted = true),
      objectStore: (name) => ({
        transaction,
        get: (key) => ask(stores[name].get(key)),
        getAll: () => ask([...stores[name].values()]),
        put: (value, key) => ask(stores[name].set(key, value)),
        delete: (key) => ask(stores[name].delete(key)),
      }),
    };
    setImmediate(() => {
      for (const request of requests) request.onsuccess?.();
      if (isAborted) return transaction.onabort();
      this.stores = stores;
      transaction.oncomplete();
    });
    return transaction;
  }

  get keys() {
    return [...this.stores.documents.keys()];
  }
}

const row = (key, body = "body") => [key, body, 0];

async function start({ name }) {
  const browser = new Browser();
  globalThis.indexedDB = browser;
  const storage = await import(`../../src/eightsuits/web/page/site/storage.js?${name}`);
  await storage.takeOver("me");
  assert.equal(await storage.save("me", [row("a"), row("b")]), true);
  return { browser, ...storage };
}

test("a connection that closes with no event is opened again", async (context) => {
  const { browser, save } = await start(context);
  browser.connections[0].close();
  assert.equal(await save("me", [row("a", ""), row("c")]), true);
  assert.deepEqual(browser.keys, ["b", "c"]);
});

test("a failure to connect is not remembered", async (context) => {
  const { browser, save } = await start(context);
  browser.connections[0].close();
  browser.refusals = 1;
  await assert.rejects(save("me", [row("c")]), /UnknownError/);
  assert.equal(await save("me", [row("c")]), true);
  assert.deepEqual(browser.keys, ["a", "b", "c"]);
});

test("a cleared storage takes only the whole, and then changes again", async (context) => {
  const { browser, save } = await start(context);
  browser.connections[0].onversionchange();
  assert.ok(browser.connections[0].isClosed);
  browser.stores = new Browser().stores;
  assert.equal(await save("me", [row("c")]), false);
  assert.deepEqual(browser.keys, []);
  assert.equal(await save("me", [row("a"), row("c")], true), true);
  assert.equal(await save("me", [row("d")]), true);
  assert.deepEqual(browser.keys, ["a", "c", "d"]);
});

test("a table that another has taken over from writes nothing", async (context) => {
  const { browser, save, takeOver } = await start(context);
  assert.deepEqual(await takeOver("other"), [row("a"), row("b")]);
  for (const isWhole of [false, true]) await assert.rejects(save("me", [row("c")], isWhole), /taken over/);
  assert.deepEqual(browser.keys, ["a", "b"]);
});
