"""Sprite sheets: each folder here is one sheet, drawn by those of its modules that offer `sprites()`."""
