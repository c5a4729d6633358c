#include <nvrtc.h>

#include <vector>

#include "common.h"

int main() {
  int major_part, minor_part;
  CHECK(nvrtcVersion(&major_part, &minor_part));
  printf("version %d.%d\n", major_part, minor_part);

  const char* const headers[] = {"#define FACTOR 2"};
  const char* const names[] = {"factor.h"};
  const char* const options[] = {"-DUNUSED"};
  const char* source = "#include \"factor.h\"\nextern \"C\" __global__ void scale(float* x) { *x *= FACTOR; }";
  nvrtcProgram program;
  CHECK(nvrtcCreateProgram(&program, source, "scale.cu", 1, headers, names));
  if (has_gpu()) {
    size_t size;
    CHECK(nvrtcCompileProgram(program, 1, options));
    CHECK(nvrtcGetPTXSize(program, &size));
    std::vector<char> code(size);
    CHECK(nvrtcGetPTX(program, code.data()));
  }
  CHECK(nvrtcDestroyProgram(&program));
}
