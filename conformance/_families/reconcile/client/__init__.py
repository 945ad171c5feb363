"""The runner's own view of the service. It shares no code with the simulator or a tool."""
