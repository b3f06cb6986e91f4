"""Lucky Four: a gilt machine on a curtained stage."""
