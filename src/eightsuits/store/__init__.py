"""Games and settings in SQLite: saving, migrating, repairing, exporting."""
