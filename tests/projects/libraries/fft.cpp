#include <cufft.h>
#include <cufftXt.h>

#include <vector>

#include "common.h"

#if CUFFT_VERSION < 10400
#error "This program needs cuFFT 10.4"
#endif

static void round_trip() {
  int n = 256;
  std::vector<cufftReal> signal(n, 1.0f);
  auto* real = static_cast<cufftReal*>(on_device(signal.data(), n * sizeof(cufftReal)));
  auto* spectrum = static_cast<cufftComplex*>(on_device(nullptr, n * sizeof(cufftComplex)));
  cufftHandle forward, backward, image;
  size_t work = 0;
  CHECK(cufftPlan1d(&forward, n, CUFFT_R2C, 1));
  CHECK(cufftPlanMany(&backward, 1, &n, NULL, 1, 0, NULL, 1, 0, CUFFT_C2R, 1));
  CHECK(cufftSetStream(forward, 0));
  CHECK(cufftExecR2C(forward, real, spectrum));
  CHECK(cufftExecC2R(backward, spectrum, real));

  long long sizes[] = {16, 16};
  CHECK(cufftCreate(&image));
  const cufftResult planned =
      cufftXtMakePlanMany(image, 2, sizes, NULL, 1, 0, CUDA_C_32F, NULL, 1, 0, CUDA_C_32F, 1, &work, CUDA_C_32F);
  if (planned == CUFFT_LICENSE_ERROR) puts("no licence");
  CHECK(cufftExecC2C(image, spectrum, spectrum, CUFFT_FORWARD));
  CHECK(cufftExecC2C(image, spectrum, spectrum, CUFFT_INVERSE));
  for (cufftHandle plan : {forward, backward, image}) CHECK(cufftDestroy(plan));
}

int main() {
  int version, major_part, minor_part;
  CHECK(cufftGetVersion(&version));
  CHECK(cufftGetProperty(MAJOR_VERSION, &major_part));
  CHECK(cufftGetProperty(MINOR_VERSION, &minor_part));
  printf("version %d = %d.%d\n", version, major_part, minor_part);
  printf("directions %d %d\n", CUFFT_FORWARD, CUFFT_INVERSE);
  printf("null is invalid: %d\n", cufftGetVersion(NULL) == CUFFT_INVALID_VALUE);
  if (has_gpu()) round_trip();
}
