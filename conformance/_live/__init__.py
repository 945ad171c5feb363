"""What stands between a tool and a service: the proxy, the real key, pacing and leases."""
