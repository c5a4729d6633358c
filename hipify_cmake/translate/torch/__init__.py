"""The rules that the torch profile adds to its tables."""
