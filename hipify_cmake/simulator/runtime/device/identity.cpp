// Where a thread is in its launch.
#include "device/block.h"

namespace simulator {
namespace {
// What follows the arguments of a kernel, from version 5 of code objects.
struct HiddenArguments {
  uint32_t blocks[3];
  uint16_t threads[3], remainder[3];
  char reserved[40];
  uint16_t dimensions;
  char services[54];
  uint32_t dynamic_shared_bytes;
  char queue[132];
};
static_assert(offsetof(HiddenArguments, dynamic_shared_bytes) == 120 && sizeof(HiddenArguments) == 256);

// HSA's hsa_kernel_dispatch_packet_t.
struct DispatchPacket {
  uint16_t header, dimensions, threads[3], reserved;
  uint32_t threads_in_grid[3], private_bytes, shared_bytes;
  char addresses[32];
};

alignas(64) HiddenArguments hidden_arguments;
alignas(64) DispatchPacket dispatch_packet;

uint64_t lanes_below() { return (uint64_t{1} << running.lane()) - 1; }
}  // namespace

EXPORT uint32_t hipify_lane_workitem_id_x() { return running.thread->index[0]; }
EXPORT uint32_t hipify_lane_workitem_id_y() { return running.thread->index[1]; }
EXPORT uint32_t hipify_lane_workitem_id_z() { return running.thread->index[2]; }
EXPORT uint32_t hipify_lane_workgroup_id_x() { return running.block->index().x; }
EXPORT uint32_t hipify_lane_workgroup_id_y() { return running.block->index().y; }
EXPORT uint32_t hipify_lane_workgroup_id_z() { return running.block->index().z; }
EXPORT uint32_t hipify_lane_wavefrontsize() { return running.lanes; }
EXPORT uint32_t hipify_lane_wave_id() { return running.thread->rank / running.lanes; }

EXPORT uint32_t hipify_lane_mbcnt_lo(uint32_t mask, uint32_t base) {
  return base + __builtin_popcount(mask & lanes_below());
}
EXPORT uint32_t hipify_lane_mbcnt_hi(uint32_t mask, uint32_t base) {
  return base + __builtin_popcount(mask & lanes_below() >> 32);
}

EXPORT const void* hipify_lane_implicitarg_ptr() { return &hidden_arguments; }
EXPORT const void* hipify_lane_dispatch_ptr() { return &dispatch_packet; }
EXPORT const void* hipify_lane_kernarg_segment_ptr() { return running.block->launch().arguments->buffer(); }
EXPORT uint32_t hipify_lane_groupstaticsize() { return running.block->launch().kernel->shared_bytes; }

EXPORT uint64_t hipify_lane_dispatch_id() { return running.block->launch().number; }

// Every block runs on the first compute unit.
EXPORT uint32_t hipify_lane_s_getreg(uint32_t field) {
  constexpr uint32_t kHardwareId = 4, kChipletId = 20, kHardwareIdOfRdna = 23;
  const uint32_t number = field % 64;
  if (number != kHardwareId && number != kChipletId && number != kHardwareIdOfRdna)
    stop(describe_running_thread() + " reads a hardware register that the simulator does not model.");
  return 0;
}

EXPORT void* hipify_shared_address(uint32_t low_bits) { return running.block->shared_address(low_bits); }
EXPORT bool hipify_lane_is_shared(const void* address) { return running.block->is_shared(address); }
EXPORT bool hipify_lane_is_private(const void* address) { return running.block->is_private(address); }

void describe_launch_to_device(const Launch& launch) {
  const uint32_t blocks[] = {launch.grid.x, launch.grid.y, launch.grid.z};
  const uint32_t threads[] = {launch.block.x, launch.block.y, launch.block.z};
  for (int axis = 0; axis < 3; ++axis) {
    hidden_arguments.blocks[axis] = blocks[axis];
    hidden_arguments.threads[axis] = dispatch_packet.threads[axis] = threads[axis];
    dispatch_packet.threads_in_grid[axis] = blocks[axis] * threads[axis];
  }
  hidden_arguments.dimensions = dispatch_packet.dimensions = 3;
  hidden_arguments.dynamic_shared_bytes = launch.dynamic_shared_bytes;
  dispatch_packet.private_bytes = launch.kernel->private_bytes;
  dispatch_packet.shared_bytes = launch.kernel->shared_bytes + launch.dynamic_shared_bytes;
}
}  // namespace simulator
