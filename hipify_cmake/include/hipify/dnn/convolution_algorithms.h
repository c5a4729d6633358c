// Choosing a convolution algorithm and sizing its workspace. cuDNN's algorithms have no equivalents: each stands for
// MIOpen's best kernel, or its best deterministic one, and the queries offer one of either kind.
#ifndef HIPIFY_DNN_CONVOLUTION_ALGORITHMS_H
#define HIPIFY_DNN_CONVOLUTION_ALGORITHMS_H

#include <hipify/dnn/convolution_problem.h>

namespace hipify {
namespace dnn {

struct Query {
  Direction direction;
  miopenHandle_t handle;
  miopenTensorDescriptor_t x;
  hipifyDnnFilterDescriptor_t filter;
  hipifyDnnConvolutionDescriptor_t conv;
  miopenTensorDescriptor_t y;

  miopenStatus_t solve(int algorithm, bool search, miopenConvSolution_t* solution) const {
    Call call(handle);
    Problem problem(call, direction, x, filter, conv, y, algorithm);
    if (search) problem.search();
    *solution = problem.solution();
    return call.finish();
  }

  miopenStatus_t workspaceSize(int algorithm, size_t* bytes) const {
    miopenConvSolution_t solution;
    const miopenStatus_t status = bytes ? solve(algorithm, false, &solution) : miopenStatusBadParm;
    if (status == miopenStatusSuccess) *bytes = solution.workspace_size;
    return status;
  }

  // Only the unrestricted problem is searched: MIOpen keeps one record for both, which would lose its fast kernels.
  template <class Performance>
  miopenStatus_t rank(bool search, int requested, int* returned, Performance* results) const {
    if (requested < 1 || !returned || !results) return miopenStatusBadParm;
    *returned = 0;
    for (int i = 0; i < 2 && i < requested; ++i) {
      const int algorithm = i == 0 ? direction.fastAlgorithm : direction.reproducibleAlgorithm;
      miopenConvSolution_t solution;
      const miopenStatus_t status = solve(algorithm, search && i == 0, &solution);
      if (status != miopenStatusSuccess) return i == 0 ? status : miopenStatusSuccess;
      results[(*returned)++] = {static_cast<decltype(results->algo)>(algorithm),
                                status,
                                search ? solution.time : -1,
                                solution.workspace_size,
                                i == 0 ? HIPIFY_DNN_NON_DETERMINISTIC : HIPIFY_DNN_DETERMINISTIC,
                                conv->math,
                                {}};
    }
    return miopenStatusSuccess;
  }
};

namespace api {

// The five queries of a direction differ from those of the others in the order of their operands alone.
// FIRST, SECOND and RESULT are that order, from HIPIFY_DNN_X, HIPIFY_DNN_W and HIPIFY_DNN_Y.
#define HIPIFY_DNN_X miopenTensorDescriptor_t x
#define HIPIFY_DNN_W hipifyDnnFilterDescriptor_t filter
#define HIPIFY_DNN_Y miopenTensorDescriptor_t y
#define HIPIFY_DNN_QUERY(direction) \
  Query { direction(), handle, x, filter, conv, y }
#define HIPIFY_DNN_QUERIES(Name, Short, direction, FIRST, SECOND, RESULT)                                            \
  inline miopenStatus_t hipifyDnnGetConvolution##Name##AlgorithmMaxCount(miopenHandle_t, int* count) {               \
    give(count, direction().algorithmCount);                                                                         \
    return count ? miopenStatusSuccess : miopenStatusBadParm;                                                        \
  }                                                                                                                  \
  inline miopenStatus_t hipifyDnnGetConvolution##Name##WorkspaceSize(                                                \
      miopenHandle_t handle, FIRST, SECOND, hipifyDnnConvolutionDescriptor_t conv, RESULT,                           \
      hipifyDnnConvolution##Short##Algo_t algorithm, size_t* bytes) {                                                \
    return HIPIFY_DNN_QUERY(direction).workspaceSize(algorithm, bytes);                                              \
  }                                                                                                                  \
  inline miopenStatus_t hipifyDnnGetConvolution##Name##Algorithm_v7(                                                 \
      miopenHandle_t handle, FIRST, SECOND, hipifyDnnConvolutionDescriptor_t conv, RESULT, int requested,            \
      int* returned, hipifyDnnConvolution##Short##AlgoPerf_t* results) {                                             \
    return HIPIFY_DNN_QUERY(direction).rank(false, requested, returned, results);                                    \
  }                                                                                                                  \
  inline miopenStatus_t hipifyDnnFindConvolution##Name##Algorithm(                                                   \
      miopenHandle_t handle, FIRST, SECOND, hipifyDnnConvolutionDescriptor_t conv, RESULT, int requested,            \
      int* returned, hipifyDnnConvolution##Short##AlgoPerf_t* results) {                                             \
    return HIPIFY_DNN_QUERY(direction).rank(true, requested, returned, results);                                     \
  }                                                                                                                  \
  inline miopenStatus_t hipifyDnnFindConvolution##Name##AlgorithmEx(                                                 \
      miopenHandle_t handle, FIRST, const void*, SECOND, const void*, hipifyDnnConvolutionDescriptor_t conv, RESULT, \
      void*, int requested, int* returned, hipifyDnnConvolution##Short##AlgoPerf_t* results, void*, size_t) {        \
    return HIPIFY_DNN_QUERY(direction).rank(true, requested, returned, results);                                     \
  }

HIPIFY_DNN_QUERIES(Forward, Fwd, forward, HIPIFY_DNN_X, HIPIFY_DNN_W, HIPIFY_DNN_Y)
HIPIFY_DNN_QUERIES(BackwardData, BwdData, backwardData, HIPIFY_DNN_W, HIPIFY_DNN_Y, HIPIFY_DNN_X)
HIPIFY_DNN_QUERIES(BackwardFilter, BwdFilter, backwardFilter, HIPIFY_DNN_X, HIPIFY_DNN_Y, HIPIFY_DNN_W)

#undef HIPIFY_DNN_QUERIES
#undef HIPIFY_DNN_QUERY
#undef HIPIFY_DNN_X
#undef HIPIFY_DNN_W
#undef HIPIFY_DNN_Y

}  // namespace api
}  // namespace dnn
}  // namespace hipify

#endif
