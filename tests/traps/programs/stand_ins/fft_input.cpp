// Takes hipFFT's place, which cannot run on the simulator. It computes only the first output, and then destroys
// the input, as rocFFT may.
#include <hip/hip_runtime_api.h>

#include <vector>

// Where the first transform's elements lie.
struct Plan {
  long rows = 1, columns = 0, row_length = 0, stride = 1;
  hipStream_t stream = nullptr;
};

static int lay_out(Plan* plan, long rows, long columns, long row_length, long stride) {
  *plan = {rows, columns, row_length, stride, plan->stream};
  return 0;
}

template <class Real>
static int transform(const Plan* plan, Real* input, Real* output) {
  const size_t count = ((plan->rows - 1) * plan->row_length + plan->columns - 1) * plan->stride + 1;
  std::vector<Real> values(count);
  if (hipStreamSynchronize(plan->stream) || hipMemcpy(values.data(), input, count * sizeof(Real), hipMemcpyDefault))
    return 1;
  output[0] = 0;
  for (long row = 0; row < plan->rows; ++row)
    for (long column = 0; column < plan->columns; ++column)
      output[0] += values[(row * plan->row_length + column) * plan->stride];
  return hipMemset(input, 0x55, count * sizeof(Real));
}

extern "C" {
int hipfftCreate(Plan** plan) { return *plan = new Plan, 0; }
int hipfftDestroy(Plan* plan) { return delete plan, 0; }
int hipfftSetStream(Plan* plan, hipStream_t stream) { return plan->stream = stream, 0; }
int hipfftMakePlan1d(Plan* plan, int length) { return lay_out(plan, 1, length, length, 1); }
int hipfftXtMakePlanMany(Plan* plan, int, long long* sizes) { return lay_out(plan, 1, *sizes, *sizes, 1); }
int hipfftPlan2d(Plan** plan, int rows, int columns) { return lay_out(*plan = new Plan, rows, columns, columns, 1); }
int hipfftPlanMany(Plan** plan, int, int* sizes, int* padded, int stride) {
  return lay_out(*plan = new Plan, sizes[0], sizes[1], padded[1], stride);
}
int hipfftExecR2C(Plan* plan, float* input, float* output) { return transform(plan, input, output); }
int hipfftExecD2Z(Plan* plan, double* input, double* output) { return transform(plan, input, output); }
int hipfftXtExec(Plan* plan, float* input, float* output) { return transform(plan, input, output); }
}
