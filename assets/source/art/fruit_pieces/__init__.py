"""What Orchard and Clear add to FruitFest's board: specials, obstacles, their effects and their icons."""
