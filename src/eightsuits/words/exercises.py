"""The words around lessons and second tries. The lessons' own words are in their files."""

INVITATION = "New to Spider? The first lesson shows the rules in a minute."
FIRST_LESSON = "Start it"
SECOND_TRY = "Try again."
LESSON_ORIGIN, SECOND_TRY_ORIGIN = "lesson", "second try"


def lesson_lead(status: str, task: int, tasks: int) -> str:
    if status == "going":
        return f"Task {task} of {tasks}." if tasks > 1 else "Your task."
    return "Well done." if status == "done" else "Not quite."


def second_try(at: int) -> str:
    return f"Look for a better plan from move {at + 1}. Play until a new card shows, and the coach judges it."
