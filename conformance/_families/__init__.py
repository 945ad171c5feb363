"""The case families. Each implements `conformance._engine.families.Family`."""
