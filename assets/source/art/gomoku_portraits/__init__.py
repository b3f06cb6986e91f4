"""Who sits at Gomoku's board: a module for each computer opponent, and the profiles' avatars."""
