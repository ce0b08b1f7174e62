"""What the players know, and every view that is for them."""
