"""Makes reconcile cases that nobody wrote, and says what cases cover."""
