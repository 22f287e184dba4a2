"""The parts of `train_coach.py`."""
