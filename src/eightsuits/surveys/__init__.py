"""Solving or playing many deals, with results that survive any interruption."""
