"""Sorting by score, in time that grows only with the number of entries."""

from eightsuits.kernels.compiler.decorators import Ints, Structs, helper

BUCKETS = 1024


@helper
def rank(entries: Structs, ranked: Ints, buckets: Ints) -> None:
    """A counting sort of the entries' indexes into `ranked`, best first.

    Scores that are close together share a bucket, and keep their order, where there are few entries or the
    range is wide.
    """
    if not len(entries):
        return
    low = high = entries[0]["score"]
    for index in range(len(entries)):
        low, high = min(low, entries[index]["score"]), max(high, entries[index]["score"])
    coarseness = 0
    while high - low >> coarseness >= min(2 * len(entries) + 32, BUCKETS):
        coarseness += 1
    used, total = (high - low >> coarseness) + 1, 0
    for bucket in range(used):
        buckets[bucket] = 0
    for index in range(len(entries)):
        buckets[high - entries[index]["score"] >> coarseness] += 1
    for bucket in range(used):
        buckets[bucket], total = total, total + buckets[bucket]
    for index in range(len(entries)):
        bucket = high - entries[index]["score"] >> coarseness
        ranked[buckets[bucket]] = index
        buckets[bucket] += 1
