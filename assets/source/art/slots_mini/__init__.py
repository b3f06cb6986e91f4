"""Lucky Four in the hall: its cabinet, its miniature, and the small symbols that the paytable shares."""
