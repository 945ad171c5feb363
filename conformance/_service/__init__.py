"""Our model of the service: the simulator, and the checks that hold it to the evidence."""
