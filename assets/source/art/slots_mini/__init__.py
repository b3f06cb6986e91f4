"""What the miniature of Lucky Four draws, and the small symbols that the paytable shares with it."""
