"""Finds the jobs that make the shipped assets, runs them and writes what they yield."""
