"""What any lesson may say. Each lesson's own sentences are in its file."""

from eightsuits.language import msg

DEALT = msg("A deal covers every column, and with it the cards that this task needs.")
TOO_LONG = msg("That is many more moves than this lesson needs.")
