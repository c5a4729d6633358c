#include "device/faults.h"

#include <signal.h>

#include "core/bundle.h"
#include "core/calls.h"
#include "core/regions.h"
#include "device/block.h"

namespace simulator {
namespace {
thread_local bool is_gpu_thread = false;
struct sigaction earlier_actions[NSIG];

[[noreturn]] void memory_fault(const void* address, const char* explanation) {
  abort_like_hip(formatted("memory access fault: %s uses the address %p, %s", describe_running_thread().c_str(),
                           address, explanation));
}

void on_signal(int number, siginfo_t* details, void* context) {
  if (is_gpu_thread && running.block) {
    if (number == SIGFPE)
      stop(describe_running_thread() + " divides an integer by zero, or the lowest by -1. A GPU goes on with a " +
           "value that is not specified, which the simulator does not make up.");
    memory_fault(details->si_addr, "where the GPU has no memory, or for which the access is misaligned.");
  }
  // The fault is the host's, so it goes where it would have gone.
  const struct sigaction& earlier = earlier_actions[number];
  if (earlier.sa_flags & SA_SIGINFO) return earlier.sa_sigaction(number, details, context);
  sigaction(number, &earlier, nullptr);
  raise(number);
}
}  // namespace

void report_faults_of_this_thread() {
  is_gpu_thread = true;
  constexpr size_t kSignalStackSize = 1 << 20;
  const stack_t stack{new char[kSignalStackSize], 0, kSignalStackSize};
  sigaltstack(&stack, nullptr);
  struct sigaction action = {};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (const int number : {SIGSEGV, SIGBUS, SIGFPE}) sigaction(number, &action, &earlier_actions[number]);
}

// For an address outside of the arena. Returns where the simulator keeps that memory.
EXPORT void* hipify_reach(char* address) {
  if (is_in_device_library(address)) return address;
  std::unique_lock<std::mutex> lock(state_lock());
  const Region* region = region_around(address);
  if (!region)
    memory_fault(address,
                 "which is not memory of the GPU. A kernel can reach host memory only if it is pinned or managed.");
  if (address != device_address(*region, address))
    memory_fault(address,
                 "which is the host's address of registered memory. The GPU has another one for it, which "
                 "cudaHostGetDevicePointer gives.");
  return host_address(address);
}

EXPORT void hipify_unmodelled_instruction(const char* what) {
  stop(describe_running_thread() + " uses " + demangled(what) +
       ", which the simulator does not model. Run this program on a GPU.");
}

EXPORT void hipify_unreachable(const char*) {
  stop(describe_running_thread() + " came to a place that the compiler took to be unreachable, such as the end of " +
       "a function that should return a value. What a GPU does there is not defined.");
}
}  // namespace simulator
