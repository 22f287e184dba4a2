"""The words around lessons and second tries. The lessons' own words are in their files."""

from eightsuits.language import msg

INVITATION = msg("New to Spider? The first lesson shows the rules in a minute.")
FIRST_LESSON = msg("Start it")
SECOND_TRY = msg("Try again.")
LESSON_ORIGIN, SECOND_TRY_ORIGIN = msg("lesson"), msg("second try")


def lesson_lead(status: str, task: int, tasks: int) -> str:
    if status == "going":
        return msg("Task {task} of {tasks}.", task=task, tasks=tasks) if tasks > 1 else msg("Your task.")
    return msg("Well done.") if status == "done" else msg("Not quite.")


def second_try(at: int) -> str:
    return msg(
        "Look for a better plan from move {move}. Play until a new card shows, and the coach judges it.",
        move=at + 1,
    )
