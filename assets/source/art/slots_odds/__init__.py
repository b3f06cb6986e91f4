"""The furniture of Lucky Four's odds page and statistics."""
