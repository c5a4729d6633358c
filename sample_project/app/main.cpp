// Checks each function of the library against the same sum on the CPU.
#include <cstdio>
#include <vector>

#include "stats/stats.h"

namespace {

bool report(const char* name, double got, double expected) {
  std::printf("%-16s %10.0f  %s\n", name, got, got == expected ? "ok" : "WRONG");
  return got == expected;
}

bool check_all() {
  // Small whole numbers add up exactly in a float, in any order.
  std::vector<float> host(1000);
  double total = 0, squares = 0, positive_total = 0;
  int positives = 0;
  for (std::size_t i = 0; i < host.size(); ++i) {
    host[i] = static_cast<float>(i * 7 % 23);
    const double shifted = host[i] - 10;
    total += shifted;
    squares += shifted * shifted;
    positives += shifted > 0;
    positive_total += shifted > 0 ? shifted : 0;
  }

  stats::Samples samples(host);
  stats::shift(samples, -10);
  bool ok = report("sum", stats::sum(samples), total);
  ok &= report("count_above", stats::count_above(samples, 0), positives);
  ok &= report("dot", stats::dot(samples, samples), squares);
#ifdef STATS_WITH_NCCL
  stats::add_across_gpus(samples);
  ok &= report("add_across_gpus", stats::sum(samples), total);
#endif
#ifdef STATS_WITH_CUDNN
  ok &= report("relu", stats::sum(stats::relu(samples)), positive_total);
#endif
  return ok;
}

}  // namespace

int main() {
  if (!stats::have_gpu()) {
    std::puts("There is no GPU here, so no kernel ran and no result was checked.");
    return 0;
  }
  try {
    return check_all() ? 0 : 1;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "failed: %s\n", error.what());
    return 1;
  }
}
