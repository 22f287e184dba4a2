"""What front ends ask of the table, and what they are told."""
