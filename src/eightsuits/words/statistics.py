"""The words around the statistics."""

from eightsuits.language import msg, msg_in

HEADINGS = (
    msg_in("statistics", "Game"),
    msg_in("statistics", "Suits"),
    msg_in("statistics", "Played"),
    msg_in("statistics", "Won"),
    msg_in("statistics", "Lost"),
    msg_in("statistics", "Rate"),
    msg_in("statistics", "Unaided"),
    msg_in("statistics", "Streak"),
    msg_in("statistics", "Best streak"),
    msg_in("statistics", "Score"),
    msg_in("statistics", "Time"),
    msg_in("statistics", "Moves"),
)
NOTE = msg(
    "A game counts from its first move. Switching to another game is never a loss; taking a new deal in its "
    "place is. Unaided wins had no undo and no hints. Score, time and moves are your best, from wins that "
    "you played yourself."
)
DAILY = msg("daily")
OLD_LEVELS = msg("The old levels went by the solver's effort, and were much harder than today's.")
NO_GAMES = msg("No games yet. A game counts from its first move.")
