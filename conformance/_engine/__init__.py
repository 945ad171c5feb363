"""What every case family shares: loading, running, verdicts and results."""
