"""The case families. Each implements `conformance._engine.family.families.Family`."""
