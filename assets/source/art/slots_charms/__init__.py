"""What a run of Lucky Four is furnished with: charms, emblems, twists and tier badges."""
