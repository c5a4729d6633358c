__global__ void check(int value) { assert(value < INT_MAX); }
void complain(FILE* file) { fputs("no", file); }
void clear(cudaResourceDesc* description) { memset(description, 0, sizeof *description), free(malloc(1)); }
