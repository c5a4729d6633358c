#include "core/gpu.h"

#include <cstdio>

#include "core/units.h"

namespace simulator {
Gpu::Gpu(const std::string& target) : target(target), architecture(target.substr(0, target.find(':'))) {
  // The last two digits are the minor version and the stepping.
  const size_t length = architecture.size();
  if (length < 6 || architecture.rfind("gfx", 0) != 0 ||
      architecture.find_first_not_of("0123456789abcdef", 3) != std::string::npos)
    stop("'" + target + "' is not the architecture of a GPU. Name one such as gfx90a or gfx1100.");
  major = atoi(architecture.substr(3, length - 5).c_str());
  minor = strtol(architecture.substr(length - 2, 1).c_str(), nullptr, 16);
  lanes = major >= 10 ? 32 : 64;
  shared_bytes = architecture == "gfx950" ? kMostSharedBytes : 64 << 10;
  has_textures = !(major == 9 && minor >= 4) && !(major == 12 && minor >= 5);
}

namespace {
std::string chosen_target() {
  if (const char* named = getenv("HIPIFY_SIMULATE_ARCH"); named && *named) return named;
  const std::vector<std::string> targets = targets_of_program();
  // CUDA code is more likely to go wrong on 64 lanes.
  for (const std::string& target : targets)
    if (target.rfind("gfx9", 0) == 0) return target;
  if (!targets.empty()) return targets.front();
  const char* configured = getenv("HIPIFY_SIMULATE_DEFAULT_ARCH");
  return configured ? configured : "gfx90a";
}
}  // namespace

const Gpu& gpu() {
  static const Gpu& chosen = *new Gpu(chosen_target());
  return chosen;
}
}  // namespace simulator
