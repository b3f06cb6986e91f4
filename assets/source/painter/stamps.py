"""The variants of each small picture that the painter scatters."""

from kit import read_frames

STAMPS = read_frames(__file__)
