"""What every game here shares: dice, names, numbers, errors and the shape of files."""
