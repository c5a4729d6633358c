// The compiler's bundle of one unit's code objects, one for each architecture.
#pragma once

#include <string_view>
#include <vector>

#include "core/common.h"

namespace simulator {
struct CodeObject {
  bool has_bitcode() const;
  bool is_for(const std::string& wanted_target) const;

  std::string target;
  std::string_view bytes;
};

// None if the bundle is compressed.
std::vector<CodeObject> code_objects_in(const char* bundle);

// Loads the code object's device code, compiled for the CPU. Returns the handle for dlsym.
void* load_for_cpu(const CodeObject& code);
// Whether this is in such a library, which holds the unit's variables, or in ours. It needs no lock.
bool is_in_device_library(const void* address);
}  // namespace simulator
