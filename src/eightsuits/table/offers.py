"""What the table says unasked: how a game ended, and what can be done next."""

from collections.abc import Iterator

from eightsuits.play.dead_ends import goes_in_circles
from eightsuits.play.game import PlayedGame
from eightsuits.play.tally import Tally
from eightsuits.rules import Variant
from eightsuits.table.answers import Action, Choice, Offer, Suggestion
from eightsuits.table.suggestions import FIRST_DEALS
from eightsuits.words import table as words
from eightsuits.words.deals import HOW_WELL, WELCOME


def _choices(*actions: Action | None) -> list[Choice]:
    return [Choice(action, words.LABELS[action]) for action in actions if action]


def won_unaided(game: PlayedGame) -> bool:
    """Whether the win on the table is the game's result, and that was unaided."""
    return bool(game.tally.clean) and not game.tally.undone


def ending(game: PlayedGame, can_undo: bool, can_review: bool) -> Iterator[Offer]:
    tally, status = game.tally, game.position.status
    review: Action | None = "review" if can_review else None
    if status == "lost" or goes_in_circles(game.position):
        undo: tuple[Action, ...] = ("undo", "restart") if can_undo else ()
        choices = _choices(*undo, review, "deal-again")
        for choice in choices:
            choice.label = words.WHERE_LOST if choice.action == "review" else choice.label
        yield Offer("ending", words.DEAD_END if status == "lost" else words.IN_CIRCLES, choices)
    elif status == "won" and tally.result is None:
        yield Offer("ending", words.WON_RECORD, _choices(review, "other-games"))
    elif status == "won":
        figures = words.figures(game.score, tally.moves, tally.seconds)
        first = words.figures(tally.final_score or 0, tally.final_moves or 0, tally.final_seconds or 0)
        again = first != figures or bool(tally.clean and tally.undone)
        note = (
            words.first_win(first)
            if again
            else words.win_note(tally.counts, won_unaided(game), tally.played_for)
        )
        heading = words.WON_AGAIN if again else words.WON
        others = _choices("daily-result" if tally.daily else "other-games", review)
        yield Offer("ending", figures, [*_choices("deal-again"), *others], heading, note)


def with_next_step(offer: Offer, step: Suggestion | None) -> Offer:
    if step:
        offer.note = f"{offer.note} {step.reason}".strip()
        offer.choices.append(Choice("next-step", step.label))
    return offer


def welcome() -> Offer:
    return Offer("welcome", HOW_WELL, _choices(*FIRST_DEALS), WELCOME)


def no_win() -> Offer:
    return Offer("no-win", words.NO_WIN, _choices("way-back", "review"))


def finish(tidying: bool) -> Offer:
    return Offer("finish", words.finish_offer(tidying), _choices("finish"))


def take_back(before: Tally, current_id: str) -> Offer:
    text = words.take_back_offer(
        restarted=before.id == current_id, gave_up=str(Variant.of(before.game, before.suits))
    )
    return Offer("take-back", text, _choices("take-back"))
