"""The command family sets a scene, runs a tool, and judges what can be observed."""
