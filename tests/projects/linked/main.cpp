#include <ops.h>
#include <status.h>
#include <stdio.h>

int main() { printf("%d %d %s\n", int(base_status().code), ops_sum(), __FILE__); }
