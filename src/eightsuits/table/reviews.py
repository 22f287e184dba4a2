"""Looking back over a game: where the win slipped away, and where the coach would have done better."""

from collections.abc import Iterator
from contextlib import suppress

from eightsuits.coach.answers import Slip, Stretch
from eightsuits.engine import jobs
from eightsuits.engine.protocol import Engine, Part, Unavailable
from eightsuits.formats.records import Record
from eightsuits.play.lines import Lines
from eightsuits.solver.answers import Verdict
from eightsuits.table import answers
from eightsuits.table.frames import moves_of
from eightsuits.table.help import PATIENCE
from eightsuits.words import help as words
from eightsuits.words.moves import review_summary


def stretches(record: Record) -> Iterator[Stretch]:
    at, start = 0, record.start
    for made, position in enumerate(record.positions()):
        if position.unseen < start.unseen:
            yield Stretch(at, start.view(), record.moves[at:made])
            at, start = made, position


async def review(record: Record, lines: Lines, engine: Engine) -> answers.Review:
    """The search starts from the last position that `lines` knows to be winnable, and adds to them."""
    last, start = None, record.start
    for made, position in enumerate(record.positions()):
        if lines.verdict(position) == Verdict.WINNABLE:
            last, start = made, position
    line = lines.line(start)
    await engine.wake(Part.SOLVER, PATIENCE)
    rest = record.moves[last or 0 :]
    found = await engine.ask(jobs.FindLastWinnable(Record(start, rest)))
    if found.last_winnable is not None:
        last, line = (last or 0) + found.last_winnable, found.moves
        lines.learn(start.play_all(rest[: found.last_winnable]), line)
    slips: list[Slip] = []
    with suppress(Unavailable):
        slips = await engine.ask(jobs.FindSlips(list(stretches(record))))
    length, better = len(record.moves), moves_of(line[:1])
    summary, slipped = review_summary(record, last, line, found.proved), last is not None and last < length
    verdict = answers.Moment(
        last or 0,
        "lost" if slipped else "fine",
        words.last_winnable_label(last if slipped else None),
        summary + words.NO_SLIP * (slipped and not slips),
        better if slipped else [],
    )
    marked = [
        answers.Slip(at, played, best, moves_of(plan.moves), plan.reason) for at, played, best, plan in slips
    ]
    moments = [
        answers.Moment(
            s.at, "slip", words.slip_label(s.at), words.slip(s.played, s.better, s.reason), s.moves
        )
        for s in marked
    ]
    return answers.Review(length, last, found.proved, better, summary, marked, [verdict, *moments])
