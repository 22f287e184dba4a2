"""How kernels become machine code: by Numba, with a cache on disk, or beforehand for a browser."""
