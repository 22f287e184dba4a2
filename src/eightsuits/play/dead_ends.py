"""Telling that a game is over though moves are left."""

from functools import lru_cache

from eightsuits.rules import Position

_MOST_POSITIONS = 32  # with more ways to go than this, it is left to the solver


@lru_cache(maxsize=8)
def goes_in_circles(position: Position) -> bool:
    """Whether there are moves, and none leads to a new card or a foundation. Hidden cards play no part."""
    seen, waiting = {position.columns}, [position]
    while waiting:
        before = waiting.pop()
        for move in before.legal_moves():
            after = before.play(move)
            if (after.unseen, after.foundations) != (position.unseen, position.foundations):
                return False
            if after.columns not in seen:
                seen.add(after.columns)
                waiting.append(after)
            if len(seen) > _MOST_POSITIONS:
                return False
    return len(seen) > 1
