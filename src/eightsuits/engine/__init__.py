"""The table's way to the solver and the coach: typed jobs, and a worker process that runs them."""
