"""Takes a tool through a case's steps, and hands what each step saw to the checks."""
