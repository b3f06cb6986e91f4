"""Kingdom Watch scenery: what the level painter plants, and the props that move on top of it."""
