"""A second try at one decision of a game. It is judged when it reaches a new card."""

from eightsuits.formats.records import Record
from eightsuits.play.game import PlayedGame
from eightsuits.play.tally import Tag
from eightsuits.table.messages.answers import Action, Choice, Offer
from eightsuits.table.messages.frames import choices
from eightsuits.table.modes.mode import Mode
from eightsuits.words import exercises as words
from eightsuits.words.review import BACK_TO_REVIEW

_LEAVE = Choice("leave", BACK_TO_REVIEW)


class SecondTry(Mode):
    kept = False
    has_outlook = False

    @staticmethod
    def fits(tag: Tag) -> bool:
        return tag.second_try is not None

    @classmethod
    def start(cls, so_far: Record, of: PlayedGame, along: bool) -> PlayedGame:
        return cls.new(so_far, win=of.win, second_try=len(so_far.moves), tried_from=of.tally.id, along=along)

    @property
    def origin(self) -> str:
        return words.SECOND_TRY_ORIGIN

    @property
    def exercise(self) -> str:
        return "second-try"

    @property
    def back_to_review(self) -> str | None:
        return self.tally.tag.tried_from

    @property
    def first_step(self) -> int:
        return self.tally.tag.second_try or 0

    @property
    def names_cards(self) -> bool:
        return self.tally.tag.along

    def weighed_from(self, game: PlayedGame) -> int:
        return self.first_step

    def is_ready_to_judge(self, game: PlayedGame) -> bool:
        """Whether it has just reached its first new card, or the end."""
        moves, now = game.record().moves, game.position
        if len(moves) <= self.first_step:
            return False
        start = game.start.play_all(moves[: self.first_step])
        before = start.play_all(moves[self.first_step : -len(game.last_step)])
        return before.unseen == start.unseen and (now.unseen < start.unseen or now.status != "playing")

    def after_judgement(self, good: bool) -> list[Choice]:
        return [*choices("try-once-more"), _LEAVE]

    def offer(self, game: PlayedGame, can_undo: bool, can_review: bool) -> Offer:
        tried: tuple[Action, ...] = ("weigh", "try-once-more") if game.course.moves > self.first_step else ()
        return Offer(
            "exercise", words.SECOND_TRY, [*choices(*tried), _LEAVE], note=words.second_try(self.first_step)
        )
