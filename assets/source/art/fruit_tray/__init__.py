"""What a shaped board is set in."""
