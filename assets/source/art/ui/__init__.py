"""Panels, buttons, icons and awards: one family for every screen."""
