"""The parts of `make_ladder.py`."""
