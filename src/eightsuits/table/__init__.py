"""The table that the browser and the terminal both sit at: the saved game, its changes, and help with it."""
