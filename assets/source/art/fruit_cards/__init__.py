"""FruitFest before play: its logo and the pictures on its cards."""
