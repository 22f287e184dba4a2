"""The player's games: dealing, switching, taking back, the clock and importing."""
