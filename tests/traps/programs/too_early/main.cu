// A global's initialiser uses a variable and a kernel of its own file.
#include <cstdio>

__constant__ int factor;
__global__ void scale(int* x) { *x *= factor; }

const int three = 3;
const cudaError_t copied = cudaMemcpyToSymbol(factor, &three, sizeof three);
const cudaError_t launched = (scale<<<1, 1>>>(nullptr), cudaGetLastError());

int main() { std::printf("failed: %d %d\n", copied != cudaSuccess, launched != cudaSuccess); }
