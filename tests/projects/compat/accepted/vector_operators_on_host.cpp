#include "vector_operators.h"

float height_after_a_step(float speed) { return step({0, 0, 1}, {0, 0, speed}, {5, 5}).z; }

static int2 operator-(int2 a, int2 b) { return int2{a.x - b.x, a.y - b.y}; }
void operator-=(int2& a, const int2& b) { a = a - b; }
int2 operator/(int2 a, int2 b) {
  int2 ratio;
  ratio.x = a.x / b.x;
  ratio.y = a.y / b.y;
  return ratio;
}
int shrunk_height(int by) {
  int2 size = {10, 20};
  size -= size / make_int2(1, by);
  return size.y;
}
