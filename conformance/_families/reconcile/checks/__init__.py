"""One file for each check. A check turns what was seen into failures, and does nothing else."""
