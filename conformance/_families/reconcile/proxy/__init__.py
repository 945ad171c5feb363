"""What stands between a tool and the service, and what it learns there."""
