"""The table's way to the solver and the coach: typed jobs, and a supervisor of the worker that runs them."""
