"""The arcade hall: the room, its neon sign, the four cabinets and the cat."""
