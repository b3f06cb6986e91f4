"""Kingdom Watch's enemies: typed parts, the rigs that move them, and their deaths."""
