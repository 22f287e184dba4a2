"""What is worked out from the games that were played."""
