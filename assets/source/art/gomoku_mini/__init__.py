"""The miniature in Gomoku's cabinet."""
