// The instructions that move values between the lanes of a wavefront.
#include <type_traits>

#include "device/block.h"

namespace simulator {
namespace {
constexpr int kRow = 16, kNoLane = -1;

bool is_active(int lane) { return lane != kNoLane && running.active >> lane & 1; }

uint64_t ballot(int site, bool vote) {
  static uint64_t votes;
  meet(site, vote);
  if (running.is_first_active()) {
    votes = 0;
    for (int lane = 0; lane < running.lanes; ++lane) votes |= running.offers[lane] << lane;
  }
  return votes;
}

template <class Signed>
uint64_t ballot_of_comparison(int site, Signed a, Signed b, int predicate) {
  constexpr int kFirstPredicate = 32;  // In the order of LLVM's icmp.
  const std::make_unsigned_t<Signed> x = a, y = b;
  const bool results[] = {a == b, a != b, x > y, x >= y, (x < y), x <= y, a > b, a >= b, a < b, a <= b};
  return ballot(site, results[predicate - kFirstPredicate]);
}

int quad_source(int lane, int pattern) { return (lane & ~3) + (pattern >> lane % 4 * 2 & 3); }

// The lane that a data-parallel move reads.
int dpp_source(int lane, int control) {
  const int row = lane & ~(kRow - 1), place = lane % kRow, amount = control % kRow;
  if (control < 0x100) return quad_source(lane, control);
  switch (control - amount) {
    case 0x100: return place + amount < kRow ? lane + amount : kNoLane;  // row_shl
    case 0x110: return place >= amount ? lane - amount : kNoLane;        // row_shr
    case 0x120: return row + (place - amount + kRow) % kRow;             // row_ror
    case 0x150: return row + amount;                                     // row_share
    case 0x160: return lane ^ amount;                                    // row_xmask
  }
  switch (control) {
    case 0x130: return lane < 63 ? lane + 1 : kNoLane;  // wave_shl
    case 0x134: return (lane + 1) % 64;                 // wave_rol
    case 0x138: return lane > 0 ? lane - 1 : kNoLane;   // wave_shr
    case 0x13c: return (lane + 63) % 64;                // wave_ror
    case 0x140: return lane ^ 15;                       // row_mirror
    case 0x141: return lane ^ 7;                        // row_half_mirror
    case 0x142: return row > 0 ? row - 1 : kNoLane;     // row_bcast:15
    case 0x143: return lane >= 32 ? 31 : kNoLane;       // row_bcast:31
  }
  stop(describe_running_thread() +
       formatted(" uses the DPP control %#x, which the simulator does not model.", control));
}

// On GPUs whose own width is 32, a wavefront of 64 lanes permutes each half by itself.
int permuted_lane(uint32_t byte_address) {
  const int width = gpu().lanes < running.lanes ? gpu().lanes : running.lanes;
  return (running.lane() & ~(width - 1)) + byte_address / 4 % width;
}

uint64_t read_in_row(int row, uint64_t old, uint32_t low, uint32_t high, bool zero_if_inactive) {
  const int source = row + ((uint64_t{high} << 32 | low) >> running.lane() % kRow * 4 & 15);
  return is_active(source) ? running.offers[source] : zero_if_inactive ? 0 : old;
}
}  // namespace

EXPORT uint64_t hipify_wave_ballot(int site, bool vote) { return ballot(site, vote); }
EXPORT uint64_t hipify_wave_read_register(int site) { return ballot(site, true); }
EXPORT bool hipify_lane_inverse_ballot(uint64_t lanes) { return lanes >> running.lane() & 1; }

#define COMPARISON(operands, Type)                                                                   \
  EXPORT uint64_t hipify_wave_icmp_i64_##operands(int site, uint64_t a, uint64_t b, int predicate) { \
    return ballot_of_comparison<Type>(site, a, b, predicate);                                        \
  }                                                                                                  \
  EXPORT uint64_t hipify_wave_icmp_i32_##operands(int site, uint64_t a, uint64_t b, int predicate) { \
    return ballot_of_comparison<Type>(site, a, b, predicate);                                        \
  }
COMPARISON(i1, int8_t)
COMPARISON(i16, int16_t)
COMPARISON(i32, int32_t)
COMPARISON(i64, int64_t)
#undef COMPARISON

EXPORT uint64_t hipify_wave_readlane(int site, uint64_t value, uint32_t lane) {
  meet(site, value);
  return running.offers[lane % running.lanes];
}

EXPORT uint64_t hipify_wave_readfirstlane(int site, uint64_t value) {
  meet(site, value);
  return running.offers[__builtin_ctzll(running.active)];
}

EXPORT uint64_t hipify_lane_writelane(uint64_t value, uint32_t lane, uint64_t old) {
  return int(lane % running.lanes) == running.lane() ? value : old;
}

EXPORT uint32_t hipify_wave_ds_bpermute(int site, uint32_t source, uint32_t value) {
  meet(site, value);
  return running.offers[permuted_lane(source)];
}

EXPORT uint32_t hipify_wave_ds_permute(int site, uint32_t destination, uint32_t value) {
  meet(site, uint64_t(permuted_lane(destination)) << 32 | value);
  for (int lane = running.lanes - 1; lane >= 0; --lane)
    if (is_active(lane) && int(running.offers[lane] >> 32) == running.lane()) return running.offers[lane];
  return 0;
}

EXPORT uint32_t hipify_wave_ds_swizzle(int site, uint32_t value, int pattern) {
  if (pattern >= 0xc000)
    stop(describe_running_thread() + formatted(" uses the swizzle %#x, which the simulator does not model.", pattern));
  meet(site, value);
  const int lane = running.lane();
  if (pattern & 0x8000) return running.offers[quad_source(lane, pattern)];
  const int keep = pattern & 31, set = pattern >> 5 & 31, flip = pattern >> 10 & 31;
  return running.offers[(lane & 32) | (((lane & keep) | set) ^ flip)];
}

EXPORT uint64_t hipify_wave_update_dpp(int site, uint64_t old, uint64_t value, int control, int rows, int banks,
                                       bool zero_if_inactive) {
  meet(site, value);
  const int lane = running.lane(), source = dpp_source(lane, control);
  if (!(rows >> lane / kRow & 1) || !(banks >> lane / 4 % 4 & 1)) return old;
  return is_active(source) ? running.offers[source] : zero_if_inactive ? 0 : old;
}

EXPORT uint64_t hipify_wave_mov_dpp(int site, uint64_t value, int control, int rows, int banks, bool zero_if_inactive) {
  return hipify_wave_update_dpp(site, value, value, control, rows, banks, zero_if_inactive);
}

EXPORT uint64_t hipify_wave_mov_dpp8(int site, uint64_t value, uint32_t pattern) {
  meet(site, value);
  return running.offers[(running.lane() & ~7) + (pattern >> running.lane() % 8 * 3 & 7)];
}

EXPORT uint64_t hipify_wave_permlane16(int site, uint64_t old, uint64_t value, uint32_t low, uint32_t high, bool,
                                       bool zero_if_inactive) {
  meet(site, value);
  return read_in_row(running.lane() & ~(kRow - 1), old, low, high, zero_if_inactive);
}

EXPORT uint64_t hipify_wave_permlanex16(int site, uint64_t old, uint64_t value, uint32_t low, uint32_t high, bool,
                                        bool zero_if_inactive) {
  meet(site, value);
  return read_in_row((running.lane() & ~(kRow - 1)) ^ kRow, old, low, high, zero_if_inactive);
}

EXPORT uint64_t hipify_wave_permlane64(int site, uint64_t value) {
  meet(site, value);
  return running.offers[(running.lane() ^ 32) % running.lanes];
}
}  // namespace simulator
