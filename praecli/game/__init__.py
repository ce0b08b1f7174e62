"""A game: the campaign, and the dice, the lock and the history that go with it."""
