"""The screens that open over the game."""
