"""Gomoku: a board in a tea room at night."""
