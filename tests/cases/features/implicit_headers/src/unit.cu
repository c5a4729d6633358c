__global__ void check(int value) { assert(value < INT_MAX); }
void complain(FILE* file) { fputs("no", file); }
