"""The symbols that Lucky Four's run adds to the reels."""
