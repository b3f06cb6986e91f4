"""Kingdom Watch as it plays in its cabinet in the launcher."""
