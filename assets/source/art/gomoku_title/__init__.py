"""Gomoku's title screen and cards."""
