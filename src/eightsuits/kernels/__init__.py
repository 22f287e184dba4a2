"""All that Numba compiles. The solver, the coach and dealing drive it."""
