"""The results that several actions share. Any other is declared beside its action."""
