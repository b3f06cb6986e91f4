"""A small chip synthesiser that turns the text in music/ and sounds/ into Ogg files.

docs/sound.md describes the text formats.
"""
