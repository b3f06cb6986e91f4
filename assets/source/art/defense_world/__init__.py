"""Kingdom Watch's world map: the land, painted from `levels/defense/world/map.tmx`, and what stands on it."""
