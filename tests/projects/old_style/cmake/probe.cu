#include <cstdio>

__global__ void vote(int* all) { *all = __all_sync(0xffffffff, 1); }

int main() { std::printf("%d", CUDART_VERSION); }
