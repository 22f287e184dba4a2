"""The table behind every front end: requests go in, and answers and states come out."""
