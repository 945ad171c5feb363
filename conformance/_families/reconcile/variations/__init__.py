"""Makes other cases of a case: one that fits a tool, and those that it stands for besides."""
