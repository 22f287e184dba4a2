"""The words around the statistics."""

HEADINGS = (
    *("Game", "Suits", "Played", "Won", "Lost", "Rate"),
    *("Unaided", "Streak", "Best streak", "Score", "Time", "Moves"),
)
NOTE = (
    "A game counts from its first move. Switching to another game is never a loss; dealing the same game "
    "again is. Unaided wins had no undo and no hints. Score, time and moves are your best, from wins that "
    "you played yourself."
)
NO_GAMES = "No games yet. A game counts from its first move."
