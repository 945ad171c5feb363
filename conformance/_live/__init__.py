"""What only a run against a real service needs: credentials, pacing, leases and sweeping."""
