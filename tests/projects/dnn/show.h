#pragma once
#include <cudnn.h>

#include <cstdio>
#include <string>

// Prints a call's status after the function's name, less its prefix, which translation changes.
inline void showStatus(std::string call, cudnnStatus_t status) {
  for (const std::string prefix : {"cudnn", "hipifyDnn", "miopen"})
    if (call.compare(0, prefix.size(), prefix) == 0) call.erase(0, prefix.size());
  std::printf("%s: %s", call.substr(0, call.find('(')).c_str(), cudnnGetErrorString(status));
}
