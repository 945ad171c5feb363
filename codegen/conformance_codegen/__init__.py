"""The BUILD generator. The staleness tests run the same code on one package."""
