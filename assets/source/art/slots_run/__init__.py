"""What a run of Lucky Four adds to the machine."""
