"""The searches that know every card."""
