"""Known-failure lists: reading one, judging by it, and refreshing it."""
