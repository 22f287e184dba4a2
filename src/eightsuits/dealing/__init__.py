"""Deals in three levels, measured by model players who do not peek. See docs/programmers/deals.md."""
