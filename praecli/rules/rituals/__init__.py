"""What rituals cost, need and do."""
