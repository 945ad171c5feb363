"""What every case, adapter and run has, whatever its family."""
