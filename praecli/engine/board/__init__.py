"""The map of a fight (rulings 115 to 122). Nothing here is imported until a fight has one."""
