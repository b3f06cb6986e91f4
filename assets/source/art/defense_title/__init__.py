"""Kingdom Watch outside the battle: logo, title backdrop and cards."""
