"""Records, and the files of other programs."""
