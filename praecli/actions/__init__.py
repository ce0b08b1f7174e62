"""What each command does: from a session to a report, and to changes that the runner saves."""
