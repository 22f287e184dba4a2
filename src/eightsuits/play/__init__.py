"""One game being played: steps, undo, score, gestures and known wins."""
