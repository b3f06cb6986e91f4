"""Between the rounds of a Lucky Four run: the curio counter, the rack of strips, and the tiers' lobby."""
