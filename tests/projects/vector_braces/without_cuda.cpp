// A host unit that includes no header of CUDA still takes a header whose braces were translated.
#include "generic.h"

int main() { return first_only<float>(7) + declared<float>(7) + returned<float>(7) + Box<float>(7).value - 28; }
