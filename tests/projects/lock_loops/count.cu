// Every thread adds one to a counter under a lock, in three forms of a loop that also gives the lock back.
#include <cstdio>

__global__ void count(int* lock, volatile int* totals) {
  for (bool done = false; !done;)
    if (atomicCAS(lock, 0, 1) == 0) {
      totals[0] = totals[0] + 1;
      __threadfence();
      atomicExch(lock, 0);
      done = true;
    }
  bool is_held;
  do {
    is_held = atomicExch(lock, 1) == 0;
    if (is_held) {
      totals[1] = totals[1] + 1;
      __threadfence();
    }
    if (is_held) atomicExch(lock, 0);
  } while (!is_held);
  int waiting = 1;
  while (waiting) {
    if (!(waiting = atomicCAS(lock, 0, 1))) {
      totals[2] = totals[2] + 1;
      __threadfence();
      atomicExch(lock, 0);
    }
  }
}

int main() {
  int* words;
  cudaMallocManaged(&words, 4 * sizeof(int));
  cudaMemset(words, 0, 4 * sizeof(int));
  count<<<1, 96>>>(words, words + 1);
  cudaDeviceSynchronize();
  std::printf("%d %d %d\n", words[1], words[2], words[3]);
}
