"""The furniture of Lucky Four's odds page and statistics, and the switches beside Classic's machine."""
