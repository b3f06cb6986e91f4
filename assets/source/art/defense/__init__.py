"""Kingdom Watch in battle: towers, projectiles, effects and the HUD."""
