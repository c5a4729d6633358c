// Which element of a product each lane holds for a matrix instruction. A factor's line is a row of A or a
// column of B. With n lines, lane l holds a part of line l % n, and of column l % n of C and D.
// tools/checks/matrix-layouts compares this with AMD's matrix instruction calculator.
#pragma once

namespace simulator {
enum class MatrixUnit { mfma, mfma_in_fours, gfx11, gfx12 };

struct MatrixLayout {
  MatrixUnit unit;
  int depth;  // The length of a line.
  int bits;   // Of an element of A or B.

  constexpr int lines() const { return unit == MatrixUnit::mfma_in_fours ? 4 : 16; }
  constexpr int lanes_of_wavefront() const { return unit < MatrixUnit::gfx11 ? 64 : 32; }
  // Of one product. The functions below count lanes from its first.
  constexpr int lanes() const { return unit == MatrixUnit::mfma_in_fours ? 4 : lanes_of_wavefront(); }
  constexpr int sums_per_lane() const { return lines() * lines() / lanes(); }
  // On gfx11, both halves of the wavefront hold the same.
  constexpr int elements_per_lane() const { return unit == MatrixUnit::gfx11 ? depth : depth * lines() / lanes(); }

  constexpr int place_in_line(int lane, int element) const {
    if (unit == MatrixUnit::gfx11) return element;
    if (unit == MatrixUnit::gfx12 && bits == 16) return element / 4 * 8 + lane / lines() * 4 + element % 4;
    return lane / lines() * elements_per_lane() + element;
  }

  constexpr int row_of_sum(int lane, int sum) const {
    return unit == MatrixUnit::gfx11 ? 2 * sum + lane / lines() : lane / lines() * sums_per_lane() + sum;
  }
};
}  // namespace simulator
