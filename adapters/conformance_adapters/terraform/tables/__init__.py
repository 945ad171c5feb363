"""A provider's table, and the shape of the API's bodies that it maps."""
