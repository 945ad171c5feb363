"""What an adapter implements, in Python or over stdio, and checks of its wiring."""
