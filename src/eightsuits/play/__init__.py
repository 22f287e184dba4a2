"""One game being played, and the help that goes with it."""
