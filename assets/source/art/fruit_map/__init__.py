"""Orchard's map: a land for each season, what lives there, and the stumps that stand for stages."""
