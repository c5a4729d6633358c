// One block of 128 threads as fibers. A thread runs until it reaches a cross-lane intrinsic; the
// threads of a wavefront that wait at the earliest call site then form the exec mask and go on together.
//
// usage: PROGRAM KERNEL WAVEFRONT_SIZE BLOCK_X BLOCK_Y BLOCK_Z
#include <dlfcn.h>
#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>

namespace {
constexpr int kThreads = 128, kDone = INT_MAX, kBarrier = INT_MAX - 1;

struct Thread {
  ucontext_t context;
  int site;
  uint32_t offered;
  char stack[1 << 16];
} threads[kThreads];

ucontext_t scheduler;
int self, wave, block[3];
alignas(16) int out[kThreads];
void (*kernel)(int*);
uint64_t exec;        // lanes taking part in the current cross-lane step
uint32_t offers[64];  // what each of them offered
bool slept;           // the wavefront waits for another

void meet(int site, uint32_t value) {
  threads[self].site = site;
  threads[self].offered = value;
  swapcontext(&threads[self].context, &scheduler);
}

void resume(int thread) { swapcontext(&scheduler, &threads[self = thread].context); }

bool step_wavefront(int first) {
  int site = kBarrier;
  for (int lane = 0; lane < wave; ++lane)
    if (threads[first + lane].site < site) site = threads[first + lane].site;
  if (site == kBarrier) return false;
  exec = 0;
  for (int lane = 0; lane < wave; ++lane) {
    bool active = threads[first + lane].site == site;
    exec |= uint64_t{active} << lane;
    offers[lane] = active ? threads[first + lane].offered : 0;
  }
  for (int lane = 0; lane < wave; ++lane)
    if (exec >> lane & 1) resume(first + lane);
  return true;
}

// Runs each wavefront as far as it gets. False if all of them are at a barrier or done.
bool run_wavefronts() {
  bool moved = false;
  for (int first = 0; first < kThreads; first += wave)
    for (slept = false; !slept && step_wavefront(first);) moved = true;
  return moved;
}

uint64_t ballot(int site, bool vote) {
  meet(site, vote);
  uint64_t votes = 0;
  for (int lane = 0; lane < wave; ++lane) votes |= uint64_t{offers[lane]} << lane;
  return votes;
}

bool compare(int64_t a, int64_t b, int predicate) {  // LLVM's icmp predicates, 32 to 41
  uint64_t x = a, y = b;
  bool results[] = {a == b, a != b, x > y, x >= y, x < y, x <= y, a > b, a >= b, a < b, a <= b};
  return results[predicate - 32];
}

uint64_t lanes_below() { return (uint64_t{1} << self % wave) - 1; }

// The lane that a data-parallel move reads, or -1. Rows have 16 lanes.
int dpp_source(int lane, int control) {
  int row = lane & ~15, place = lane & 15, amount = control & 15;
  if (control < 0x100) return (lane & ~3) + (control >> lane % 4 * 2 & 3);
  if (control >> 4 == 0x10) return place + amount < 16 ? lane + amount : -1;
  if (control >> 4 == 0x11) return place >= amount ? lane - amount : -1;
  if (control >> 4 == 0x12) return row + ((place - amount) & 15);
  if (control == 0x130) return lane < 63 ? lane + 1 : -1;
  if (control == 0x138) return lane - 1;
  if (control == 0x140) return row + 15 - place;
  if (control == 0x141) return lane ^ 7;
  if (control >> 4 == 0x15) return row + amount;
  if (control >> 4 == 0x16) return lane ^ amount;
  if (control == 0x142) return row - 1;
  if (control == 0x143) return lane >= 32 ? 31 : -1;
  fprintf(stderr, "no model for the DPP control %#x\n", control);
  exit(3);
}
}  // namespace

extern "C" {
int sim_workitem_id_x() { return self % block[0]; }
int sim_workitem_id_y() { return self / block[0] % block[1]; }
int sim_workitem_id_z() { return self / block[0] / block[1]; }
int sim_workgroup_id_x() { return 0; }
int sim_workgroup_id_y() { return 0; }
int sim_workgroup_id_z() { return 0; }
int sim_wavefrontsize() { return wave; }
int sim_mbcnt_lo(uint32_t mask, int base) { return base + __builtin_popcount(mask & lanes_below()); }
int sim_mbcnt_hi(uint32_t mask, int base) { return base + __builtin_popcount(mask & lanes_below() >> 32); }

#define BLOCK uint16_t(block[0]), uint16_t(block[1]), uint16_t(block[2])
void* sim_implicitarg_ptr() { static uint16_t v[128] = {1, 0, 1, 0, 1, 0, BLOCK}; return v; }
void* sim_dispatch_ptr() {
  static uint16_t v[32] = {0, 0, BLOCK, 0, uint16_t(block[0]), 0, uint16_t(block[1]), 0, uint16_t(block[2])};
  return v;
}

_Float16 sim_rcp_f16(_Float16 x) { return 1 / float(x); }
double sim_rsq_f64(double x) { return 1 / __builtin_sqrt(x); }

void sim_s_barrier(int) { meet(kBarrier, 0); }
void sim_s_sleep(int site, int) { meet(site, 0), slept = true; }
void sim_wave_barrier(int site) { meet(site, 0); }
uint32_t sim_ds_bpermute(int site, uint32_t address, uint32_t v) { return meet(site, v), offers[address / 4 % wave]; }
uint32_t sim_readlane_i32(int site, uint32_t v, uint32_t lane) { return meet(site, v), offers[lane % wave]; }
uint32_t sim_readlane(int site, uint32_t v, uint32_t lane) { return sim_readlane_i32(site, v, lane); }
uint32_t sim_readfirstlane_i32(int site, uint32_t v) { return meet(site, v), offers[__builtin_ctzll(exec)]; }
uint32_t sim_readfirstlane(int site, uint32_t v) { return sim_readfirstlane_i32(site, v); }
uint64_t sim_ballot_i64(int site, bool vote) { return ballot(site, vote); }
uint32_t sim_ballot_i32(int site, bool vote) { return ballot(site, vote); }
uint64_t sim_exec_i64(int site) { return ballot(site, true); }
uint32_t sim_exec_i32(int site) { return ballot(site, true); }
#define ICMP(suffix, T)                                                                                 \
  uint64_t sim_icmp_i64_##suffix(int site, T a, T b, int p) { return ballot(site, compare(a, b, p)); } \
  uint32_t sim_icmp_i32_##suffix(int site, T a, T b, int p) { return ballot(site, compare(a, b, p)); }
ICMP(i1, bool) ICMP(i16, int16_t) ICMP(i32, int32_t) ICMP(i64, int64_t)

uint32_t sim_update_dpp_i32(int site, uint32_t old, uint32_t v, int control, int rows, int banks, bool zero) {
  meet(site, v);
  int lane = self % wave, source = dpp_source(lane, control);
  if (!(rows >> lane / 16 & 1) || !(banks >> lane / 4 % 4 & 1)) return old;
  return source >= 0 && exec >> source & 1 ? offers[source] : zero ? 0 : old;
}
uint32_t sim_mov_dpp_i32(int site, uint32_t v, int control, int rows, int banks, bool zero) {
  return sim_update_dpp_i32(site, v, v, control, rows, banks, zero);
}
uint32_t sim_permlanex16(int site, uint32_t, uint32_t v, uint32_t low, uint32_t high, bool, bool) {
  meet(site, v);
  return offers[((self % wave & ~15) ^ 16) + ((uint64_t{high} << 32 | low) >> self % 16 * 4 & 15)];
}
uint32_t sim_permlanex16_i32(int site, uint32_t old, uint32_t v, uint32_t low, uint32_t high, bool, bool) {
  return sim_permlanex16(site, old, v, low, high, false, false);
}
uint32_t sim_ds_swizzle(int site, uint32_t v, int pattern) {
  meet(site, v);
  int lane = self % wave;
  if (pattern & 0x8000) return offers[dpp_source(lane, pattern & 0xff)];
  return offers[(lane & 32) | (((lane & pattern) | pattern >> 5) ^ pattern >> 10) % 32];
}
}

int main(int, char** argv) {
  kernel = reinterpret_cast<void (*)(int*)>(dlsym(RTLD_DEFAULT, argv[1]));
  if (!kernel) return 2;
  wave = atoi(argv[2]);
  for (int axis = 0; axis < 3; ++axis) block[axis] = atoi(argv[3 + axis]);
  for (int t = 0; t < kThreads; ++t) {
    getcontext(&threads[t].context);
    threads[t].context.uc_stack = {threads[t].stack, 0, sizeof threads[t].stack};
    makecontext(&threads[t].context, [] { kernel(out), meet(kDone, 0); }, 0);
    threads[t].site = kBarrier;
  }
  for (bool running = true; running;) {
    running = false;
    for (int t = 0; t < kThreads; ++t)
      if (threads[t].site == kBarrier) resume(t), running = true;
    while (run_wavefronts()) {}
  }
  for (int value : out) printf("%d ", value);
}
