"""What has happened: the story, the journal and the log, and a second screen."""
