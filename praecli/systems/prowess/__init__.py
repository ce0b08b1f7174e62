"""3d6 and Prowess dice."""
