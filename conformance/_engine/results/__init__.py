"""What came of a run: results and their failures, their file, their causes and tiers."""
