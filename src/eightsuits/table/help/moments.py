"""A review as front ends get it: the moments that are worth a look, and the figures."""

from typing import Literal

from eightsuits.coach.answers import GameReview, Par
from eightsuits.formats.records import Record
from eightsuits.play.game import PlayedGame
from eightsuits.solver.answers import Review
from eightsuits.table.messages import answers
from eightsuits.table.messages.frames import line_of, moves_of, plan_of
from eightsuits.words import help as words
from eightsuits.words.moves import review_summary


def review_of(
    game: PlayedGame, record: Record, coached: GameReview, par: Par | None = None, found: Review | None = None
) -> answers.Review:
    length, moments, slips = len(record.moves), [], []
    for decision in coached.decisions:
        at, advice = decision.at, decision.advice
        plan = plan_of(record.start.play_all(record.moves[:at]), advice)
        label = words.decision_label(at, cost := decision.best - decision.played)
        moments.append(
            answers.Moment(at, "slip", label, decision.why, plan.moves, plan, cost >= words.SLIGHT)
        )
        slips.append(answers.Slip(at, decision.played, decision.best, plan.moves, advice.reason))
    last, line, summary = (found.last_winnable, found.moves, "") if found else (None, (), "")
    if found:
        given_up = not game.tally.is_open and not game.position.won
        summary, slipped = (
            review_summary(record, last, line, found.proved, given_up=given_up),
            last not in (None, length),
        )
        start = record.start.play_all(record.moves[: last or 0])
        label = words.last_winnable_label(last if slipped else None)
        kind: Literal["lost", "fine"] = "lost" if slipped else "fine"
        moments.append(
            answers.Moment(
                last or 0, kind, label, summary, moves_of(line[:1]), line_of(start, line) if line else None
            )
        )
    return answers.Review(
        length=length,
        last_winnable=last,
        proved=bool(found and found.proved),
        better=moves_of(line[:1]),
        summary=summary,
        slips=sorted(slips, key=lambda slip: slip.at),
        moments=moments,
        chances=[answers.Point(*point) for point in coached.chances],
        accuracy=coached.accuracy,
        overview=coached.summary + words.ACCURACY * (coached.accuracy is not None),
        par=words.par(par.sentence) if par else "",
        caution=words.caution(game.tally.cards.is_picked),
        complete=found is not None,
    )
