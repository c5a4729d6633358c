// A running kernel. Its blocks run one after the other, and several are resident only while they wait.
#pragma once

#include <list>

#include "device/block.h"

namespace simulator {
class Grid : public Task {
 public:
  explicit Grid(Launch launch);
  Progress advance() override;
  std::string what_it_waits_for() const override;

 private:
  void admit_block();
  void pass_grid_barrier();

  Launch launch_;
  uint64_t most_resident_, admitted_ = 0;
  std::list<Block> resident_, spare_;
  PolledValues polled_;
};
}  // namespace simulator
