"""The benchmark: each figure is a ratio of two whole processes, timed in turns in one run."""
