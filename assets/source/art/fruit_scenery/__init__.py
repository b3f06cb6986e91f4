"""The orchard round the FruitFest stall, in layers that move."""
