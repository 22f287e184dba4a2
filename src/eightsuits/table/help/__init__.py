"""Help with a game: the outlook, hints, judgements and reviews."""
