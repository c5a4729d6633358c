"""The tables that say what each CUDA name and header becomes, and their loader."""
