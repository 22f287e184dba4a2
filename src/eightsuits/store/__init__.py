"""Games, statistics and settings in SQLite."""
