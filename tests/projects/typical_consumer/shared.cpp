#include <field/solver.h>

#include <cstdio>

int main() { std::printf("setting %d\n", field::scale_setting()); }
