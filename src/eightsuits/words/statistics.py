"""The words around the statistics."""

HEADINGS = (
    *("Game", "Suits", "Played", "Won", "Lost", "Rate"),
    *("Unaided", "Streak", "Best streak", "Score", "Time", "Moves"),
)
NOTE = (
    "A game counts from its first move. Switching to another game is never a loss; taking a new deal in its "
    "place is. Unaided wins had no undo and no hints. Score, time and moves are your best, from wins that "
    "you played yourself."
)
DAILY = "daily"
OLD_LEVELS = " The old levels went by the solver's effort, and were much harder than today's."
NO_GAMES = "No games yet. A game counts from its first move."
