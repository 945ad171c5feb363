"""The reconcile family: desired state in steps, planned and applied by a declarative client."""
