"""What a case family implements, and the trial that it is handed."""
