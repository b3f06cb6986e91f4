"""Kingdom Watch between battles: parchment, banners and the encyclopedia's stage."""
