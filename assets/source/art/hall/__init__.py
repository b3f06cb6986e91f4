"""The arcade hall: the room, its neon sign, the cabinets and the cat."""
