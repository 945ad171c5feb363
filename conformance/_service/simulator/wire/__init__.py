"""What every route shares: headers, ids, limits, the shapes of values and refusals."""
