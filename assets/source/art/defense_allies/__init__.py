"""Kingdom Watch's soldiers and heroes."""
