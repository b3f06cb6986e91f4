"""FruitFest in play: the fruit, the stall, its signs and its keeper."""
