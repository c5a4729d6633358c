// Dropout. MIOpen's kernel never advances its generators, so it would drop the same elements in every call.
// They are therefore seeded anew for each forward pass.
#ifndef HIPIFY_DNN_DROPOUT_H
#define HIPIFY_DNN_DROPOUT_H

#include <hipify/dnn/call.h>

#include <map>
#include <mutex>

typedef struct hipifyDnnDropoutStruct {
  float share;
  void* states;
  size_t stateBytes;
  unsigned long long seed;
}* hipifyDnnDropoutDescriptor_t;

namespace hipify {
namespace dnn {

// cuDNN keeps its progress in the buffer of states, which outlives descriptors. So passes are counted by buffer.
class DropoutPasses {
 public:
  static DropoutPasses& all() {
    static DropoutPasses passes;
    return passes;
  }

  void restart(const void* states) {
    const std::lock_guard<std::mutex> lock(mutex_);
    counts_.erase(states);
  }

  unsigned long long nextSeed(const hipifyDnnDropoutStruct& dropout) {
    const unsigned long long step = 0x9E3779B97F4A7C15;  // Large, so that neighbouring seeds share no masks.
    const std::lock_guard<std::mutex> lock(mutex_);
    return dropout.seed + step * counts_[dropout.states]++;
  }

 private:
  std::mutex mutex_;
  std::map<const void*, unsigned long long> counts_;
};

enum class Pass { forward, backward };

// Both passes scale the elements that a mask keeps. The forward pass draws the mask, a byte for each element.
inline miopenStatus_t drop(Pass pass, miopenHandle_t handle, hipifyDnnDropoutDescriptor_t dropout,
                           miopenTensorDescriptor_t fromDesc, const void* source, miopenTensorDescriptor_t toDesc,
                           void* target, void* mask, size_t maskBytes) {
  Call call(handle);
  const Layout from = call.layout(fromDesc), to = call.layoutLike(from, toDesc), packed = from.packed();
  call.require(dropout && dropout->states && mask && maskBytes >= static_cast<size_t>(from.count()));
  call.supportFloats(from);
  Scoped<miopenDropoutDescriptor_t, miopenCreateDropoutDescriptor, miopenDestroyDropoutDescriptor> theirs(call);
  const auto set = [&](decltype(miopenSetDropoutDescriptor)* setter, unsigned long long seed) {
    call.absorb(setter(theirs.handle, handle, dropout->share, dropout->states, dropout->stateBytes, seed, false, false,
                       MIOPEN_RNG_PSEUDO_XORWOW));
  };
  if (call.ok() && pass == Pass::forward) set(miopenSetDropoutDescriptor, DropoutPasses::all().nextSeed(*dropout));
  // MIOpen caches a kernel for each seed that it sees in a pass, so the descriptor always shows the same.
  if (call.ok()) set(miopenRestoreDropoutDescriptor, 0);
  const miopenTensorDescriptor_t flat = call.describe(from.flattened());
  call.run(pass == Pass::forward ? miopenDropoutForward : miopenDropoutBackward, theirs.handle, flat, flat,
           call.input(from, source, packed), flat, call.output({1, 0}, to, target, packed), mask, maskBytes);
  return call.finish();
}

namespace api {

inline miopenStatus_t hipifyDnnCreateDropoutDescriptor(hipifyDnnDropoutDescriptor_t* dropout) {
  return dnn::create(dropout);
}

inline miopenStatus_t hipifyDnnDestroyDropoutDescriptor(hipifyDnnDropoutDescriptor_t dropout) {
  return dnn::destroy(dropout);
}

// Without states, only the probability changes.
inline miopenStatus_t hipifyDnnRestoreDropoutDescriptor(hipifyDnnDropoutDescriptor_t dropout, miopenHandle_t handle,
                                                        float share, void* states, size_t stateBytes,
                                                        unsigned long long seed) {
  if (!dropout || !handle || !(share >= 0 && share <= 1)) return miopenStatusBadParm;
  if (states) {
    size_t needed = 0;
    const miopenStatus_t status = miopenDropoutGetStatesSize(handle, &needed);
    if (status != miopenStatusSuccess) return status;
    if (stateBytes < needed) return miopenStatusInvalidValue;
    *dropout = {share, states, needed, seed};
  }
  dropout->share = share;
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnSetDropoutDescriptor(hipifyDnnDropoutDescriptor_t dropout, miopenHandle_t handle,
                                                    float share, void* states, size_t stateBytes,
                                                    unsigned long long seed) {
  const miopenStatus_t status = hipifyDnnRestoreDropoutDescriptor(dropout, handle, share, states, stateBytes, seed);
  if (status == miopenStatusSuccess) DropoutPasses::all().restart(states);
  return status;
}

inline miopenStatus_t hipifyDnnGetDropoutDescriptor(hipifyDnnDropoutDescriptor_t dropout, miopenHandle_t handle,
                                                    float* share, void** states, unsigned long long* seed) {
  if (!dropout || !handle) return miopenStatusBadParm;
  give(share, dropout->share);
  give(states, dropout->states);
  give(seed, dropout->seed);
  return miopenStatusSuccess;
}

inline miopenStatus_t hipifyDnnDropoutForward(miopenHandle_t handle, hipifyDnnDropoutDescriptor_t dropout,
                                              miopenTensorDescriptor_t xDesc, const void* xData,
                                              miopenTensorDescriptor_t yDesc, void* yData, void* mask,
                                              size_t maskBytes) {
  return drop(Pass::forward, handle, dropout, xDesc, xData, yDesc, yData, mask, maskBytes);
}

inline miopenStatus_t hipifyDnnDropoutBackward(miopenHandle_t handle, hipifyDnnDropoutDescriptor_t dropout,
                                               miopenTensorDescriptor_t dyDesc, const void* dyData,
                                               miopenTensorDescriptor_t dxDesc, void* dxData, void* mask,
                                               size_t maskBytes) {
  return drop(Pass::backward, handle, dropout, dyDesc, dyData, dxDesc, dxData, mask, maskBytes);
}

}  // namespace api
}  // namespace dnn
}  // namespace hipify

#endif
