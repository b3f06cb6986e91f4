"""The signs and cards of FruitFest's modes with limited moves."""
