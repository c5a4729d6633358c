#include <cstdio>

#include "old.h"

int main() { std::printf("flags %d, made %d\n", flags(), made() == cudaSuccess); }
