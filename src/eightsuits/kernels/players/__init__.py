"""Model players, who measure and arrange deals."""
