"""FruitFest as it plays on its cabinet in the hall."""
