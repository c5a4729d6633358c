// The matrix instructions that hipify/mma/ uses.
#include "device/block.h"
#include "device/matrix_layouts.h"
#include "device/words.h"

namespace simulator {
namespace {
enum class MatrixFormat { f16, bf16, f32, s8, u8 };

struct MatrixFactor {
  MatrixFormat format;
  const void* elements;

  int bits() const { return format == MatrixFormat::f32 ? 32 : format < MatrixFormat::f32 ? 16 : 8; }

  double operator[](int index) const {
    switch (format) {
      case MatrixFormat::f16: return static_cast<const Half*>(elements)[index];
      case MatrixFormat::bf16: return from_bfloat16(static_cast<const uint16_t*>(elements)[index]);
      case MatrixFormat::f32: return static_cast<const float*>(elements)[index];
      case MatrixFormat::s8: return static_cast<const int8_t*>(elements)[index];
      case MatrixFormat::u8: return static_cast<const uint8_t*>(elements)[index];
    }
  }
};

template <class Sum>
struct MatrixOperands {
  Sum* d;
  MatrixFactor a, b;
  const Sum* c;
};

float add_to_sum(float c, double products) { return c + products; }
uint32_t add_to_sum(uint32_t c, double products) { return c + int32_t(products); }

template <class Sum>
void multiply_offers(MatrixLayout layout, const uint64_t* offers) {
  constexpr int kMostLines = 16, kMostDepth = 32;
  const int lines = layout.lines(), depth = layout.depth;
  const auto operands = [&](int lane) { return *reinterpret_cast<const MatrixOperands<Sum>*>(offers[lane]); };
  double rows[kMostLines][kMostDepth], columns[kMostLines][kMostDepth];
  for (int lane = 0; lane < layout.lanes(); ++lane) {
    const auto [d, a, b, c] = operands(lane);
    if (layout.unit == MatrixUnit::gfx11 && lane >= lines) {
      const auto first = operands(lane - lines);
      const size_t bytes = depth * layout.bits / 8;
      if (memcmp(a.elements, first.a.elements, bytes) || memcmp(b.elements, first.b.elements, bytes))
        stop(describe_running_thread() +
             " uses a matrix instruction whose factors differ between the wavefront's halves.");
    }
    for (int element = 0; element < layout.elements_per_lane(); ++element) {
      rows[lane % lines][layout.place_in_line(lane, element)] = a[element];
      columns[lane % lines][layout.place_in_line(lane, element)] = b[element];
    }
  }
  for (int lane = 0; lane < layout.lanes(); ++lane) {
    for (int sum = 0; sum < layout.sums_per_lane(); ++sum) {
      double products = 0;
      for (int k = 0; k < depth; ++k) products += rows[layout.row_of_sum(lane, sum)][k] * columns[lane % lines][k];
      operands(lane).d[sum] = add_to_sum(operands(lane).c[sum], products);
    }
  }
}

// The first lane works for all, while the operands of the others still lie on their stacks.
template <class Sum>
void multiply_matrices(int site, MatrixUnit unit, int depth, const MatrixOperands<Sum>& own) {
  const MatrixLayout layout{unit, depth, own.a.bits()};
  meet(site, reinterpret_cast<uint64_t>(&own));
  if (!running.is_first_active()) return;
  if (__builtin_popcountll(running.active) != layout.lanes_of_wavefront())
    stop(describe_running_thread() + " uses a matrix instruction without all lanes of its wavefront.");
  for (int first = 0; first < layout.lanes_of_wavefront(); first += layout.lanes())
    multiply_offers<Sum>(layout, running.offers + first);
}

void refuse_matrix_modifiers(bool has_any) {
  if (has_any)
    stop(describe_running_thread() + " uses a modifier of a matrix instruction, which the simulator does not model.");
}

MatrixFormat byte_format(bool is_signed) { return is_signed ? MatrixFormat::s8 : MatrixFormat::u8; }
}  // namespace

#define MFMA(name, unit, Sum, format, depth)                                                                      \
  EXPORT void hipify_wave_mfma_##name(Sum* d, int site, uint64_t a, uint64_t b, const Sum* c, int broadcast_size, \
                                      int broadcast_block, int lane_pattern) {                                    \
    refuse_matrix_modifiers(broadcast_size || broadcast_block || lane_pattern);                                   \
    multiply_matrices<Sum>(site, MatrixUnit::unit, depth,                                                         \
                           {d, {MatrixFormat::format, &a}, {MatrixFormat::format, &b}, c});                       \
  }
MFMA(f32_16x16x4f32, mfma, float, f32, 4)
MFMA(f32_16x16x16f16, mfma, float, f16, 16)
MFMA(f32_16x16x16bf16_1k, mfma, float, bf16, 16)
MFMA(i32_16x16x16i8, mfma, uint32_t, s8, 16)
MFMA(i32_16x16x32_i8, mfma, uint32_t, s8, 32)
MFMA(f32_4x4x1f32, mfma_in_fours, float, f32, 1)
MFMA(f32_4x4x4f16, mfma_in_fours, float, f16, 4)
#undef MFMA

// The types in a name tell gfx12's form from gfx11's, which older compilers name by its result alone.
#define WMMA(format, types, unit)                                                                                \
  EXPORT void hipify_wave_wmma_f32_16x16x16_##format##_##types(float* d, int site, const void* a, const void* b, \
                                                               const float* c) {                                 \
    multiply_matrices<float>(site, MatrixUnit::unit, 16,                                                         \
                             {d, {MatrixFormat::format, a}, {MatrixFormat::format, b}, c});                      \
  }
WMMA(f16, v8f32, gfx11)
WMMA(bf16, v8f32, gfx11)
WMMA(f16, v8f32_v8f16, gfx12)
WMMA(bf16, v8f32_v8i16, gfx12)
#undef WMMA

EXPORT void hipify_wave_wmma_i32_16x16x16_iu8_v8i32(uint32_t* d, int site, bool is_a_signed, const void* a,
                                                    bool is_b_signed, const void* b, const uint32_t* c, bool clamps) {
  refuse_matrix_modifiers(clamps);
  multiply_matrices<uint32_t>(site, MatrixUnit::gfx11, 16,
                              {d, {byte_format(is_a_signed), a}, {byte_format(is_b_signed), b}, c});
}

EXPORT void hipify_wave_wmma_i32_16x16x16_iu8_v8i32_v2i32(uint32_t* d, int site, bool is_a_signed, uint64_t a,
                                                          bool is_b_signed, uint64_t b, const uint32_t* c,
                                                          bool clamps) {
  refuse_matrix_modifiers(clamps);
  multiply_matrices<uint32_t>(site, MatrixUnit::gfx12, 16,
                              {d, {byte_format(is_a_signed), &a}, {byte_format(is_b_signed), &b}, c});
}
}  // namespace simulator
