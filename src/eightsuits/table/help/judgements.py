"""The coach's opinion of what the player has just done."""

from eightsuits.engine import jobs
from eightsuits.play.game import PlayedGame, Step
from eightsuits.rules import EightsuitsError, Position
from eightsuits.table.messages.answers import Judgement
from eightsuits.table.messages.frames import choices, plan_of
from eightsuits.table.modes import mode_of
from eightsuits.table.tasks import SharedJobs
from eightsuits.words.help import NOTHING_TO_WEIGH


async def weigh(game: PlayedGame, coach: SharedJobs) -> Judgement:
    mode = mode_of(game.tally)
    start, moves = _up_to_a_new_card(game, at := mode.weighed_from(game))
    start.view().check_named()
    found = await coach.ask(jobs.Judge(start.view(), moves))
    better = None if found.good or not found.advice.moves else plan_of(start, found.advice)
    ways_on = choices(*mode.after_judgement(found.good))
    return Judgement(at, found.played, found.best, found.good, found.verdict, found.why, better, ways_on)


def _up_to_a_new_card(game: PlayedGame, at: int) -> tuple[Position, Step]:
    moves = game.record().moves
    if at >= len(moves):
        raise EightsuitsError(NOTHING_TO_WEIGH)
    position = start = game.start.play_all(moves[:at])
    for count, move in enumerate(moves[at:], 1):
        if (position := position.play(move)).unseen < start.unseen:
            return start, moves[at : at + count]
    return start, moves[at:]
