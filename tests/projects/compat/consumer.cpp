#include "lanes.h"

int main() { return kRuntimeVersion == 12040 ? 0 : 1; }
