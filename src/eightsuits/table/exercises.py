"""Lessons, and second tries at a decision. They are played on the table, and leave no game behind."""

from eightsuits import lessons
from eightsuits.coach.answers import Advice
from eightsuits.formats.records import Record
from eightsuits.play.game import PlayedGame
from eightsuits.rules import EightsuitsError
from eightsuits.rules.errors import quoted
from eightsuits.store.player import Player
from eightsuits.table.answers import Action, Choice, LessonEntry, LessonList, Offer
from eightsuits.table.plans import Guidance
from eightsuits.words import exercises as words


def lesson_game(lesson_id: str | None, player: Player, current: PlayedGame) -> PlayedGame:
    """With no id: the one after the lesson on the table, or else the first that has not been done."""
    if lesson_id is None:
        ids = list(lessons.LESSONS)
        later = ids[ids.index(current.tally.lesson) + 1 :] if current.tally.lesson in ids else []
        lesson_id = [*later, *(name for name in ids if name not in player.lessons_done), ids[0]][0]
    if lesson_id not in lessons.LESSONS:
        raise EightsuitsError(f"There is no lesson called {quoted(lesson_id)}.")
    game = PlayedGame.new(Record(lessons.LESSONS[lesson_id].start))
    game.tally.lesson, game.tally.counts = lesson_id, False
    return game


def second_try(game: PlayedGame, at: int, judged: bool) -> PlayedGame:
    """A practice copy of the game after `at` of its moves."""
    record = game.record()
    if not 0 <= at <= len(record.moves):
        raise EightsuitsError(f"That game has no move {at}.")
    copy = PlayedGame.new(
        Record(record.start, record.moves[:at], record.deal), win=game.win, along=game.tally.along
    )
    copy.tally.counts, copy.tally.second_try = False, at if judged else None
    return copy


def lesson_progress(game: PlayedGame) -> lessons.Progress | None:
    lesson = lessons.LESSONS.get(game.tally.lesson or "")
    return lessons.progress(lesson, game.record().moves) if lesson else None


def lesson_title(game: PlayedGame) -> str | None:
    lesson = lessons.LESSONS.get(game.tally.lesson or "")
    return lesson.title if lesson else None


def lesson_hint(game: PlayedGame) -> Guidance | None:
    if not (lesson := lessons.LESSONS.get(game.tally.lesson or "")):
        return None
    sentence, moves = lessons.hint(lesson, game.record().moves)
    return Guidance(game.position, Advice(tuple(moves), sentence))


def is_ready_to_judge(game: PlayedGame) -> bool:
    """Whether a second try has just reached its first new card, or the end."""
    at, moves = game.tally.second_try, game.record().moves
    if at is None or len(moves) <= at:
        return False
    start, before = (
        game.start.play_all(moves[:at]),
        game.start.play_all(moves[: len(moves) - len(game.steps[game.tally.cursor - 1])]),
    )
    return before.unseen == start.unseen and (
        game.position.unseen < start.unseen or game.position.status != "playing"
    )


def _choices(*actions: Action | None) -> list[Choice]:
    return [Choice(action, words.LABELS[action]) for action in actions if action]


def offer(game: PlayedGame, can_undo: bool) -> Offer | None:
    if progress := lesson_progress(game):
        is_last = game.tally.lesson == list(lessons.LESSONS)[-1]
        choices = {
            "going": _choices("hint", "leave"),
            "missed": _choices("undo" if can_undo else None, "lesson-again", "leave"),
            "done": _choices(None if is_last else "next-lesson", "leave"),
        }
        lead = words.lesson_lead(progress.status, progress.task, progress.tasks)
        return Offer("exercise", lead, choices[progress.status], note=progress.text)
    if (at := game.tally.second_try) is not None:
        tried = game.tally.moves > at
        choices_now = _choices("weigh" if tried else None, "try-once-more" if tried else None, "leave")
        return Offer("exercise", words.SECOND_TRY, choices_now, note=words.second_try(at))
    return None


def invitation() -> Offer:
    return Offer("lessons", words.INVITATION, [Choice("next-lesson", words.FIRST_LESSON)])


def lesson_list(player: Player) -> LessonList:
    return LessonList(
        [
            LessonEntry(name, it.title, it.summary, name in player.lessons_done)
            for name, it in lessons.LESSONS.items()
        ]
    )
