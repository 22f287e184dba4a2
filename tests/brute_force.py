"""An exhaustive search under the Python rules, to hold the prover to."""


def cards_of(position):
    return position.columns, position.stock, position.foundations


def unordered(position):
    """The same for positions that differ only in the order of columns that the stock will not reach."""
    reached, columns = len(position.stock), position.columns
    return columns[:reached], tuple(sorted(columns[reached:])), reached, tuple(sorted(position.foundations))


def brute_force(start, most=500, key=cards_of):
    """Every position, with no cut at all. None if there are too many."""
    seen, todo = {key(start)}, [start]
    while todo and len(seen) < most:
        position = todo.pop()
        if position.won:
            return True
        for after in map(position.play, position.legal_moves()):
            if (new := key(after)) not in seen:
                seen.add(new)
                todo.append(after)
    return None if todo else False
