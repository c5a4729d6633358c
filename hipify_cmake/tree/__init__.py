"""Which files make a tree, how they include each other, and how the tree is kept up to date."""
