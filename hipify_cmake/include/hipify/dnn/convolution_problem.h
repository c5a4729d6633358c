// One convolution in one direction, and the MIOpen kernel ("solution") that runs it.
//
// miopenConvolutionForward fails unless a search ran first, and cuDNN programs need not search. So convolutions go
// through MIOpen's immediate interface, which takes the result of a search if there was one, and else estimates.
#ifndef HIPIFY_DNN_CONVOLUTION_PROBLEM_H
#define HIPIFY_DNN_CONVOLUTION_PROBLEM_H

#include <hipify/dnn/call.h>
#include <hipify/dnn/convolution_descriptor.h>

#include <map>
#include <mutex>

namespace hipify {
namespace dnn {

enum Operand { dataIn, weights, dataOut };

// MIOpen's functions for a direction. All take two inputs and a result, in the order of `operands`.
struct Direction {
  Operand operands[3];
  decltype(&miopenConvolutionForwardGetSolution) getSolution;
  decltype(&miopenConvolutionForwardGetSolutionWorkspaceSize) getWorkspaceSize;
  decltype(&miopenConvolutionForwardImmediate) run;
  decltype(&miopenConvolutionForwardGetWorkSpaceSize) getSearchWorkspaceSize;
  decltype(&miopenFindConvolutionForwardAlgorithm) search;
  int algorithmCount;
  int fastAlgorithm, reproducibleAlgorithm;  // what the queries offer
  unsigned reproducibleAlgorithms;           // a bit for each that runs only MIOpen's deterministic kernels
};

// Of cuDNN's backward algorithms, all but number 0 and the filter's number 3 promise the same bits in every run.
// Its forward ones all do, but that would rule out most of MIOpen's fast kernels for every program.
inline Direction forward() {
  return {{weights, dataIn, dataOut},
          miopenConvolutionForwardGetSolution,
          miopenConvolutionForwardGetSolutionWorkspaceSize,
          miopenConvolutionForwardImmediate,
          miopenConvolutionForwardGetWorkSpaceSize,
          miopenFindConvolutionForwardAlgorithm,
          HIPIFY_DNN_CONVOLUTION_FWD_ALGO_COUNT,
          HIPIFY_DNN_CONVOLUTION_FWD_ALGO_IMPLICIT_PRECOMP_GEMM,
          HIPIFY_DNN_CONVOLUTION_FWD_ALGO_DIRECT,
          1u << HIPIFY_DNN_CONVOLUTION_FWD_ALGO_DIRECT};
}

inline Direction backwardData() {
  return {{dataOut, weights, dataIn},
          miopenConvolutionBackwardDataGetSolution,
          miopenConvolutionBackwardDataGetSolutionWorkspaceSize,
          miopenConvolutionBackwardDataImmediate,
          miopenConvolutionBackwardDataGetWorkSpaceSize,
          miopenFindConvolutionBackwardDataAlgorithm,
          HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_COUNT,
          HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_0,
          HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_1,
          ~(1u << HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_0)};
}

inline Direction backwardFilter() {
  return {{dataOut, dataIn, weights},
          miopenConvolutionBackwardWeightsGetSolution,
          miopenConvolutionBackwardWeightsGetSolutionWorkspaceSize,
          miopenConvolutionBackwardWeightsImmediate,
          miopenConvolutionBackwardWeightsGetWorkSpaceSize,
          miopenFindConvolutionBackwardWeightsAlgorithm,
          HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT,
          HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_0,
          HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_1,
          ~(1u << HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_0 | 1u << HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_3)};
}

// Asking MIOpen for a solution reads its databases, which is too slow for every call.
struct KnownSolutions {
  std::mutex mutex;
  std::map<std::vector<int>, miopenConvSolution_t> byProblem;

  static KnownSolutions& instance() {
    static KnownSolutions* const known = new KnownSolutions;  // outlives users' static destructors
    return *known;
  }
};

class Problem {
 public:
  Problem(Call& call, const Direction& direction, miopenTensorDescriptor_t x, hipifyDnnFilterDescriptor_t filter,
          hipifyDnnConvolutionDescriptor_t cudnn, miopenTensorDescriptor_t y, int algorithm)
      : call_(call), direction_(direction), conv_(call) {
    Layout expected;
    actual[dataIn] = call.layout(x);
    actual[dataOut] = call.layout(y);
    if (!call.require(convolvedShape(cudnn, actual[dataIn], filter, &expected) &&
                      expected.hasShapeOf(actual[dataOut]) && algorithm >= 0 && algorithm < direction.algorithmCount))
      return;
    actual[weights] = filter->layout;
    const miopenDataType_t type = expected.type;
    call.support(type == miopenFloat || type == miopenHalf || type == miopenBFloat16);
    call.support(actual[weights].type == type && actual[dataOut].type == type);
    call.support(cudnn->computeType == HIPIFY_DNN_DATA_FLOAT || cudnn->computeType == typeOf(type)->cudnn);
    if (!call.support(cudnn->rank == 2 || cudnn->rank == 3)) return;

    // MIOpen runs channels-last too, if all three operands are so.
    const bool channelsLast = isChannelsLast(actual[dataIn]) || isChannelsLast(actual[dataOut]);
    const bool reproducible = direction.reproducibleAlgorithms >> algorithm & 1;
    int device = 0;
    call.absorb(hipGetDevice(&device) == hipSuccess ? miopenStatusSuccess : miopenStatusNotInitialized);
    key_ = {device, direction.operands[2], type, channelsLast, reproducible, cudnn->groups};
    for (const int* values : {cudnn->pads, cudnn->strides, cudnn->dilations})
      key_.insert(key_.end(), values, values + cudnn->rank);
    for (int i = 0; i < 3; ++i) {
      const Operand operand = direction.operands[i];
      wanted[operand] = actual[operand].packed(channelsLast);
      tensors_[i] = call.describe(wanted[operand]);
      key_.insert(key_.end(), wanted[operand].dims, wanted[operand].dims + expected.rank);
    }
    // What MIOpen calls a convolution is cuDNN's cross-correlation.
    if (!call.ok()) return;
    call.absorb(miopenInitConvolutionNdDescriptor(conv_.handle, cudnn->rank, cudnn->pads, cudnn->strides,
                                                  cudnn->dilations, miopenConvolution));
    call.absorb(miopenSetConvolutionGroupCount(conv_.handle, cudnn->groups));
    call.absorb(miopenSetConvolutionAttribute(conv_.handle, MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC, reproducible));
  }

  miopenConvSolution_t solution() {
    miopenConvSolution_t best = {};
    if (!call_.ok()) return best;
    KnownSolutions& known = KnownSolutions::instance();
    const std::lock_guard<std::mutex> lock(known.mutex);
    const auto found = known.byProblem.find(key_);
    if (found != known.byProblem.end()) return found->second;
    size_t count = 0;
    call_.run(direction_.getSolution, tensors_[0], tensors_[1], conv_.handle, tensors_[2], 1, &count, &best);
    call_.support(count > 0);
    if (call_.run(direction_.getWorkspaceSize, tensors_[0], tensors_[1], conv_.handle, tensors_[2], best.solution_id,
                  &best.workspace_size))
      known.byProblem[key_] = best;
    return best;
  }

  // Times the kernels on temporary buffers. MIOpen records the result, where solution() finds it.
  void search() {
    size_t bytes = 0;
    if (!call_.run(direction_.getSearchWorkspaceSize, tensors_[0], tensors_[1], conv_.handle, tensors_[2], &bytes))
      return;
    void* buffers[3];
    for (int i = 0; i < 3; ++i) buffers[i] = call_.temporary(wanted[direction_.operands[i]].bytes());
    // Only here does MIOpen take the forward inputs the other way round.
    const int first = direction_.operands[0] == weights, second = !first;
    int count;
    miopenConvAlgoPerf_t best;
    call_.run(direction_.search, tensors_[first], buffers[first], tensors_[second], buffers[second], conv_.handle,
              tensors_[2], buffers[2], 1, &count, &best, call_.temporary(bytes), bytes, false);
    KnownSolutions& known = KnownSolutions::instance();
    const std::lock_guard<std::mutex> lock(known.mutex);
    known.byProblem.erase(key_);
  }

  // The operands are in the direction's order and in the wanted layouts. The caller's workspace may be too small:
  // some of cuDNN's algorithms need none, so programs pass none.
  void run(const void* first, const void* second, void* result, void* workspace, size_t bytes) {
    const miopenConvSolution_t best = solution();
    if (!workspace || bytes < best.workspace_size || best.workspace_size == 0)
      workspace = call_.temporary(best.workspace_size);
    call_.run(direction_.run, tensors_[0], first, tensors_[1], second, conv_.handle, tensors_[2], result, workspace,
              best.workspace_size, best.solution_id);
  }

  Layout actual[3], wanted[3];  // by Operand

 private:
  static bool isChannelsLast(const Layout& layout) {
    return layout.hasOffsetsOf(layout.packed(true)) && !layout.hasOffsetsOf(layout.packed());
  }

  Call& call_;
  const Direction direction_;
  Scoped<miopenConvolutionDescriptor_t, miopenCreateConvolutionDescriptor, miopenDestroyConvolutionDescriptor> conv_;
  miopenTensorDescriptor_t tensors_[3] = {};
  std::vector<int> key_;
};

}  // namespace dnn
}  // namespace hipify

#endif
