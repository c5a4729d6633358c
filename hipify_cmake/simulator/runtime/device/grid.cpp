#include "device/grid.h"

#include <algorithm>
#include <atomic>

#include "core/calls.h"
#include "core/units.h"

namespace simulator {
Grid::Grid(Launch launch) : launch_(std::move(launch)) {
  static std::atomic<uint64_t> launches;
  launch_.number = ++launches;
  const int per_unit = blocks_per_unit(*launch_.kernel, volume(launch_.block), launch_.dynamic_shared_bytes);
  most_resident_ = Gpu::kComputeUnits * std::max(per_unit, 1);
}

void Grid::admit_block() {
  if (spare_.empty()) spare_.emplace_back(launch_, polled_);
  resident_.splice(resident_.end(), spare_, spare_.begin());
  const uint64_t rank = admitted_++, x = launch_.grid.x, y = launch_.grid.y;
  resident_.back().begin(dim3(rank % x, rank / x % y, rank / x / y));
}

Progress Grid::advance() {
  describe_launch_to_device(launch_);
  if (resident_.empty()) admit_block();
  bool has_moved = false, has_any_ended = false;
  for (auto block = resident_.begin(); block != resident_.end() && gpu_error == hipSuccess;) {
    const Progress progress = block->advance();
    has_moved |= progress != Progress::stalled;
    has_any_ended |= progress == Progress::finished;
    const auto current = block++;
    if (progress == Progress::finished) spare_.splice(spare_.begin(), resident_, current);
  }
  const uint64_t blocks = volume(launch_.grid);
  if (gpu_error != hipSuccess || (resident_.empty() && admitted_ == blocks)) {
    resident_.clear();
    spare_.clear();
    return Progress::finished;
  }
  // A block that still runs may be waiting for a later one, even while the memory that it reads changes.
  if (!has_any_ended)
    for (size_t more = has_moved ? 1 : resident_.size();
         more && admitted_ < blocks && resident_.size() < most_resident_; --more) {
      admit_block();
      has_moved = true;
    }
  pass_grid_barrier();
  return has_moved ? Progress::moved : Progress::stalled;
}

void Grid::pass_grid_barrier() {
  const auto has_arrived = [](const Block& block) { return block.is_at_grid_barrier(); };
  if (resident_.empty() || admitted_ < volume(launch_.grid) ||
      !std::all_of(resident_.begin(), resident_.end(), has_arrived))
    return;
  if (resident_.size() < admitted_)
    stop(formatted("deadlock: in the kernel %s, %zu of the %lu blocks wait for the grid, and the others have ended.",
                   name_of_kernel(launch_.function).c_str(), resident_.size(), admitted_));
  for (Block& block : resident_) block.leave_grid_barrier();
}

std::string Grid::what_it_waits_for() const {
  const auto spinning =
      std::find_if(resident_.begin(), resident_.end(), [](const Block& block) { return !block.is_at_grid_barrier(); });
  std::string text = "in the kernel " + name_of_kernel(launch_.function) + ", " +
                     (spinning == resident_.end() ? resident_.front() : *spinning).describe_wait();
  if (admitted_ < volume(launch_.grid))
    text += formatted(" %lu blocks have not begun, because the GPU holds only %lu of them at a time.",
                      volume(launch_.grid) - admitted_, most_resident_);
  return text;
}
}  // namespace simulator
