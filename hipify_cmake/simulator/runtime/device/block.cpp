#include "device/block.h"

#include <algorithm>
#include <cstring>
#include <string_view>

#include "core/calls.h"
#include "core/units.h"

// Every `extern __shared__` array.
EXPORT char hipify_dynamic_shared[];
alignas(4096) char hipify_dynamic_shared[simulator::Gpu::kMostSharedBytes];

namespace simulator {
Running running;

namespace {
// A loop can also wait through plain reads, with a fence or a barrier between them. Only its length shows that.
constexpr int kPollsPerTurn = 64, kStepsWithoutPoll = 4096;
constexpr size_t kMostRemembered = 1 << 16;
constexpr size_t kLeastStackSize = 256 << 10;
// Shared memory holds what an earlier block left there. Zeros would hide a read before the first write.
constexpr int kLeftOverByte = 0xa5;

void* scheduler_fiber;
Thread* first_lane;
uint64_t lanes_to_resume;
Block* owner_of_shared_memory;

// Hands on to the next lane of this step, or after the last one to the scheduler.
void resume_next(void** current) {
  if (!lanes_to_resume) return hipify_switch_fiber(current, scheduler_fiber);
  running.thread = first_lane + __builtin_ctzll(lanes_to_resume);
  lanes_to_resume &= lanes_to_resume - 1;
  hipify_switch_fiber(current, running.thread->fiber);
}

// Negative if the wavefront comes to `a` first. Inside a call, the call's own site comes before the callee's.
int compare_places(const Thread& a, const Thread& b) {
  for (size_t depth = 0;; ++depth) {
    const bool is_a_deeper = depth < a.calls.size(), is_b_deeper = depth < b.calls.size();
    const int site_a = is_a_deeper ? a.calls[depth] : a.site, site_b = is_b_deeper ? b.calls[depth] : b.site;
    if (site_a != site_b || !is_a_deeper || !is_b_deeper) return site_a - site_b;
  }
}

uint64_t earliest_lanes(const Wavefront& wavefront) {
  const Thread* earliest = wavefront.threads;
  uint64_t lanes = 1;
  for (int lane = 1; lane < wavefront.size; ++lane) {
    const int order = compare_places(wavefront.threads[lane], *earliest);
    if (order < 0) earliest = &wavefront.threads[lane], lanes = 0;
    if (order <= 0) lanes |= uint64_t{1} << lane;
  }
  return lanes;
}

// Without lockstep, one fiber runs the threads one after the other.
size_t fibers_for(const Launch& launch) { return launch.kernel->is_in_lockstep ? volume(launch.block) : 1; }

std::string describe(const char* what, uint32_t x, uint32_t y, uint32_t z) {
  return formatted("%s (%u, %u, %u)", what, x, y, z);
}
}  // namespace

void meet(int site, uint64_t offer, Wait wait) {
  Thread& thread = *running.thread;
  thread.site = site;
  thread.offer = offer;
  thread.wait = wait;
  resume_next(&thread.fiber);
}

void poll(int site, const void* address) {
  meet(site);
  Block& block = *running.block;
  if (running.is_first_active()) --block.wavefront_->polls_left;
  block.wavefront_->steps_left = kStepsWithoutPoll;
  if (!address || !block.wavefront_->has_polled_long) return;
  // The aligned word around the address is mapped whatever the size of the read.
  const auto* word = reinterpret_cast<const volatile uint32_t*>(reinterpret_cast<uintptr_t>(address) & ~uintptr_t{3});
  if (block.polled_.size() > kMostRemembered) block.polled_.clear();
  const uint32_t value = *word;
  const auto [entry, is_new] = block.polled_.try_emplace(address, value);
  if (is_new || std::exchange(entry->second, value) != value) block.has_moved_ = true;
}

void trap() {
  if (kRelease < 700) abort_like_hip(describe_running_thread() + " trapped, and HIP before ROCm 7 then aborts.");
  fprintf(stderr, "hipify-cmake simulate: %s trapped.\n", describe_running_thread().c_str());
  gpu_error.store(hipErrorLaunchFailure);
  hipify_switch_fiber(&running.thread->fiber, scheduler_fiber);
  __builtin_unreachable();
}

std::string describe_running_thread() {
  const dim3& block = running.block->index();
  const uint32_t* thread = running.thread->index;
  return "the kernel " + name_of_kernel(running.block->launch().function) + ", in " +
         describe("block", block.x, block.y, block.z) + ", " + describe("thread", thread[0], thread[1], thread[2]) +
         ",";
}

Block::Block(const Launch& launch, PolledValues& polled)
    : launch_(launch),
      polled_(polled),
      threads_(fibers_for(launch)),
      stacks_(round_up(threads_.size(), kMostLanes), kLeastStackSize + 4 * launch.kernel->private_bytes),
      shared_(launch.kernel->shared_variables.begin(), launch.kernel->shared_variables.end()) {
  shared_.push_back({hipify_dynamic_shared, launch.dynamic_shared_bytes});
  for (size_t rank = 0; rank < threads_.size(); ++rank) {
    threads_[rank].fiber = new_fiber(stacks_.end_of(rank), run_fiber);
    place(threads_[rank], rank);
    if (rank % launch.kernel->lanes == 0)
      wavefronts_.push_back({&threads_[rank], std::min<int>(launch.kernel->lanes, threads_.size() - rank)});
  }
}

Block::~Block() {
  if (owner_of_shared_memory == this) owner_of_shared_memory = nullptr;
}

void Block::place(Thread& thread, uint32_t rank) const {
  const dim3& shape = launch_.block;
  thread.rank = rank;
  thread.index[0] = rank % shape.x;
  thread.index[1] = rank / shape.x % shape.y;
  thread.index[2] = rank / shape.x / shape.y;
}

void Block::run_fiber() {
  for (;; meet(kEndSite)) {
    const Launch& launch = running.block->launch_;
    if (launch.kernel->is_in_lockstep) {
      launch.kernel->run_thread(launch.arguments->buffer());
      continue;
    }
    Thread& thread = *running.thread;
    auto& [x, y, z] = thread.index;
    for (thread.rank = z = 0; z < launch.block.z; ++z)
      for (y = 0; y < launch.block.y; ++y)
        for (x = 0; x < launch.block.x; ++x, ++thread.rank) launch.kernel->run_thread(launch.arguments->buffer());
  }
}

void Block::begin(dim3 index) {
  index_ = index;
  for (Thread& thread : threads_) thread.site = 0;
  for (Wavefront& wavefront : wavefronts_) wavefront = {wavefront.threads, wavefront.size};
  saved_shared_.clear();
  states_.clear();
}

// All blocks have their shared variables at the same addresses, so a block that waits has to make room.
void Block::claim_shared_memory() {
  Block* owner = std::exchange(owner_of_shared_memory, this);
  if (owner == this) return;
  if (owner) {
    owner->saved_shared_.clear();
    for (const auto& [start, size] : owner->shared_)
      owner->saved_shared_.insert(owner->saved_shared_.end(), start, start + size);
  }
  const char* saved = saved_shared_.data();
  for (const auto& [start, size] : shared_)
    saved_shared_.empty() ? memset(start, kLeftOverByte, size)
                          : memcpy(start, std::exchange(saved, saved + size), size);
}

Progress Block::advance() {
  if (is_at_grid_barrier_) return Progress::stalled;
  claim_shared_memory();
  running.block = this;
  running.lanes = launch_.kernel->lanes;
  has_moved_ = false;
  for (Wavefront& wavefront : wavefronts_) {
    wavefront.polls_left = kPollsPerTurn;
    wavefront.steps_left = kStepsWithoutPoll;
  }
  do {
    for (Wavefront& wavefront : wavefronts_) run(wavefront);
  } while (gpu_error == hipSuccess && pass_barrier());
  running.block = nullptr;

  if (std::all_of(wavefronts_.begin(), wavefronts_.end(), [](const Wavefront& each) { return each.has_ended; })) {
    owner_of_shared_memory = nullptr;
    return Progress::finished;
  }
  if (std::any_of(wavefronts_.begin(), wavefronts_.end(), [](const Wavefront& each) { return !each.steps_left; }))
    has_moved_ |= is_in_new_state();
  return has_moved_ || is_at_grid_barrier_ ? Progress::moved : Progress::stalled;
}

// A block whose registers, local memory and shared memory are as they were before is going round in circles.
bool Block::is_in_new_state() {
  size_t state = 0;
  const auto add = [&state](const char* start, const char* end) {
    state = state * 31 + std::hash<std::string_view>()({start, size_t(end - start)});
  };
  for (const Thread& thread : threads_) add(static_cast<char*>(thread.fiber), stacks_.end_of(thread.rank));
  for (const auto& [start, size] : shared_) add(start, start + size);
  if (states_.size() > kMostRemembered) states_.clear();
  return states_.insert(state).second;
}

void Block::run(Wavefront& wavefront) {
  wavefront_ = &wavefront;
  first_lane = wavefront.threads;
  while (!wavefront.has_ended && wavefront.wait == Wait::none && gpu_error == hipSuccess) {
    if (!wavefront.steps_left) return;
    if (wavefront.polls_left <= 0) {
      has_moved_ |= !std::exchange(wavefront.has_polled_long, true);
      return;
    }
    uint64_t lanes = std::exchange(wavefront.waiting_lanes, 0);
    if (!lanes) {
      lanes = earliest_lanes(wavefront);
      const Thread& leader = wavefront.threads[__builtin_ctzll(lanes)];
      if (leader.site == kEndSite) {
        wavefront.has_ended = has_moved_ = true;
        return;
      }
      // The hardware's barrier counts wavefronts, whichever of their lanes are active.
      if (leader.wait != Wait::none) {
        wavefront.wait = leader.wait;
        wavefront.waiting_lanes = lanes;
        return;
      }
    }
    for (int lane = 0; lane < running.lanes; ++lane)
      running.offers[lane] = lanes >> lane & 1 ? wavefront.threads[lane].offer : 0;
    --wavefront.steps_left;
    lanes_to_resume = running.active = lanes;
    resume_next(&scheduler_fiber);
  }
}

bool Block::pass_barrier() {
  bool is_any_waiting = false, is_any_for_grid = false;
  for (const Wavefront& wavefront : wavefronts_) {
    if (!wavefront.has_ended && wavefront.wait == Wait::none) return false;
    is_any_waiting |= wavefront.wait != Wait::none;
    is_any_for_grid |= wavefront.wait == Wait::for_grid;
  }
  is_at_grid_barrier_ = is_any_for_grid;
  if (is_any_for_grid) return false;
  for (Wavefront& wavefront : wavefronts_) wavefront.wait = Wait::none;
  return is_any_waiting;
}

void Block::leave_grid_barrier() {
  is_at_grid_barrier_ = false;
  for (Wavefront& wavefront : wavefronts_) wavefront.wait = Wait::none;
}

bool Block::is_shared(const void* address) const {
  return std::any_of(shared_.begin(), shared_.end(), [=](const Kernel::SharedVariable& variable) {
    return address >= variable.start && address < variable.start + variable.size;
  });
}

char* Block::shared_address(uint32_t low_bits) const {
  const auto distance = [=](const Kernel::SharedVariable& variable) -> int64_t {
    return static_cast<int32_t>(low_bits - reinterpret_cast<uintptr_t>(variable.start));
  };
  const auto nearest = std::min_element(shared_.begin(), shared_.end(), [&](const auto& one, const auto& other) {
    return std::abs(distance(one)) < std::abs(distance(other));
  });
  return nearest->start + distance(*nearest);
}

std::string Block::describe_wait() const {
  const std::string block = describe("block", index_.x, index_.y, index_.z);
  for (const Wavefront& wavefront : wavefronts_) {
    if (wavefront.has_ended || wavefront.wait != Wait::none) continue;
    const uint64_t lanes = earliest_lanes(wavefront);
    int held_up = 0;
    for (int lane = 0; lane < wavefront.size; ++lane)
      held_up += !(lanes >> lane & 1) && wavefront.threads[lane].site != kEndSite;
    const uint32_t* thread = wavefront.threads[__builtin_ctzll(lanes)].index;
    std::string text = "in " + block + ", " + describe("thread", thread[0], thread[1], thread[2]) +
                       " waits in a loop for memory that nothing changes.";
    if (held_up)
      text += formatted(
          " %d other lanes of its wavefront cannot go on until it leaves the loop: on an AMD GPU, the %u "
          "lanes of a wavefront do not run independently.",
          held_up, launch_.kernel->lanes);
    return text;
  }
  return block + " waits for the rest of the grid.";
}
}  // namespace simulator
