"""What stands around the cards, and in the panels."""
