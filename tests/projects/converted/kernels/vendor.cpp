// It has no #include: the precompiled headers declare all that it uses.
int vendor() { return FOR_NVIDIA + int(cudaSuccess) + offset; }
