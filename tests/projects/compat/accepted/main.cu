// Prints what the other units compute on the host. answers.txt holds what it printed when nvcc built it.
#include <cstdio>

const char* advice(cudaError_t);
int narrowest(int), shrunk_height(int);
float through_half(float), through_bfloat16(float), through_pairs(float);
unsigned round_trip(unsigned*);
float on_host(float, int, unsigned), real_part_of_square(float, float), height_after_a_step(float);

#define SHOW(format, value) std::printf("%s: " format "\n", #value, value)

int main() {
  std::printf("%s, %s\n", advice(cudaErrorInvalidValue), advice(cudaErrorLaunchTimeout));
  SHOW("%d", narrowest(20));
  SHOW("%.9g", through_half(0.1f));
  SHOW("%.9g", through_bfloat16(0.1f));
  SHOW("%.9g", through_pairs(0.3f));
  SHOW("%.9g", on_host(0.25f, 5, 2));
  SHOW("%g", real_part_of_square(2, 3));
  SHOW("%g", height_after_a_step(3));
  SHOW("%d", shrunk_height(4));
  SHOW("%u", round_trip(nullptr));
  SHOW("%g", min(0.5, 0.75f));
  SHOW("%zu", max(size_t{1} << 40, size_t{1}));
  SHOW("%u", min(-1, 2u));
  SHOW("%.12g", sinpi(0.25) + cospi(0.5) + rcbrt(8.0));
  SHOW("%.12g", erfinv(0.3) + erfcinv(1e-5) + erfcx(3.0));
  SHOW("%.12g", normcdf(1.0) + normcdfinv(0.975));
}
