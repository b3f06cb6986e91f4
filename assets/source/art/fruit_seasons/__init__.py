"""The four places where Orchard is played. What moves on the spot is painted in place on the screen."""
