"""Reading YAML documents with positions, and the paths and matchers of expectations."""
