"""Turns inline PTX into calls of the functions in include/hipify/ptx/. `table.py` lists the instructions."""
