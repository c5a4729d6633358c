// Which element of a 16 by 16 product each lane holds for a matrix instruction. A factor's line is a row of A
// or a column of B; lane l holds a part of line l % 16, and of column l % 16 of C and D.
// tools/checks/matrix-layouts compares this with AMD's matrix instruction calculator.
#pragma once

namespace simulator {
enum class MatrixUnit { mfma, gfx11, gfx12 };

struct MatrixLayout {
  static constexpr int kLines = 16;
  MatrixUnit unit;
  int depth;  // The length of a line.
  int bits;   // Of an element of A or B.

  constexpr int lanes() const { return unit == MatrixUnit::mfma ? 64 : 32; }
  constexpr int sums_per_lane() const { return kLines * kLines / lanes(); }
  // On gfx11, both halves of the wavefront hold the same.
  constexpr int elements_per_lane() const { return unit == MatrixUnit::gfx11 ? depth : depth * kLines / lanes(); }

  constexpr int place_in_line(int lane, int element) const {
    if (unit == MatrixUnit::gfx11) return element;
    if (unit == MatrixUnit::gfx12 && bits == 16) return element / 4 * 8 + lane / kLines * 4 + element % 4;
    return lane / kLines * elements_per_lane() + element;
  }

  constexpr int row_of_sum(int lane, int sum) const {
    return unit == MatrixUnit::gfx11 ? 2 * sum + lane / kLines : lane / kLines * sums_per_lane() + sum;
  }
};
}  // namespace simulator
