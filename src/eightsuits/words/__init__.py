"""Every sentence that a player reads, written once for all the front ends."""
