// One block of a running kernel. Each of its threads is a fiber that runs until it reaches a site, which
// retarget/lockstep.py has numbered. The lanes of a wavefront at the earliest site then go on together.
#pragma once

#include <climits>
#include <unordered_map>
#include <unordered_set>

#include "core/gpu.h"
#include "core/kernel.h"
#include "core/tasks.h"
#include "device/fiber.h"

namespace simulator {
class Block;
constexpr int kMostLanes = 64;
constexpr int kEndSite = INT_MAX;

enum class Wait : uint8_t { none, for_block, for_grid };

struct Thread {
  void* fiber;
  int site = 0;
  Wait wait = Wait::none;  // What the site asks of the wavefront.
  uint64_t offer = 0;      // To the other lanes at the site.
  uint32_t rank, index[3];
  std::vector<int> calls;  // The sites of the calls that it is in.
};

struct Wavefront {
  Thread* threads;
  int size;
  Wait wait = Wait::none;
  uint64_t waiting_lanes = 0;
  bool has_ended = false, has_polled_long = false;
  int polls_left = 0, steps_left = 0;  // Of its turn. A step leads from one site to the next.
};

// What the running thread sees. Only the GPU's thread touches it.
struct Running {
  Block* block;
  Thread* thread;
  int lanes;                    // In a wavefront.
  uint64_t active;              // The lanes that met at the site that the thread has just left.
  uint64_t offers[kMostLanes];  // What each of them offered, and 0 for the others.

  int lane() const { return thread->rank & (lanes - 1); }
  bool is_first_active() const { return lane() == __builtin_ctzll(active); }
};
extern Running running;

// Called by a thread. Returns when its wavefront has come to this site.
void meet(int site, uint64_t offer = 0, Wait wait = Wait::none);
// Called by a thread before it reads memory that it may be waiting for, or with null when it sleeps.
void poll(int site, const void* address);

// What waiting threads last read, by its address. While none of it changes, they make no progress.
using PolledValues = std::unordered_map<const void*, uint64_t>;

class Block {
 public:
  Block(const Launch& launch, PolledValues& polled);
  Block(const Block&) = delete;
  ~Block();

  // Makes this the block at another place of the grid, with all its threads at their start.
  void begin(dim3 index);
  // Runs until the block ends, waits for the grid, or has had its turn.
  Progress advance();
  bool is_at_grid_barrier() const { return is_at_grid_barrier_; }
  void leave_grid_barrier();
  std::string describe_wait() const;

  const Launch& launch() const { return launch_; }
  const dim3& index() const { return index_; }
  bool is_private(const void* address) const { return stacks_.hold(address); }
  bool is_shared(const void* address) const;
  // A GPU's shared addresses have 32 bits. Here they are the low bits of the host's.
  char* shared_address(uint32_t low_bits) const;

 private:
  friend void poll(int site, const void* address);
  static void run_fiber();
  void place(Thread& thread, uint32_t rank) const;
  void run(Wavefront& wavefront);
  bool pass_barrier();
  void claim_shared_memory();
  bool is_in_new_state();

  const Launch& launch_;
  PolledValues& polled_;
  dim3 index_;
  std::vector<Thread> threads_;
  std::vector<Wavefront> wavefronts_;
  Stacks stacks_;
  std::vector<Kernel::SharedVariable> shared_;
  std::vector<char> saved_shared_;  // While another block uses the variables.
  bool is_at_grid_barrier_ = false, has_moved_ = false;
  Wavefront* wavefront_ = nullptr;     // That runs.
  std::unordered_set<size_t> states_;  // Hashes of those in which its turns have ended.
};

// Sets what device code reads the shape of its launch from.
void describe_launch_to_device(const Launch& launch);
// Called by a thread. Ends the kernel as the GPU does after a trap.
[[noreturn]] void trap();
// Such as "the kernel scale(float*), block (3, 0, 0), thread (17, 0, 0)".
std::string describe_running_thread();
}  // namespace simulator
