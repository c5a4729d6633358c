// What extensions use of PyTorch, together with what they use of CUDA.
#include <ATen/DeviceGuard.h>
#include <ATen/core/Tensor.h>
using namespace at;  // Before the CUDA libraries' headers, where c10::is_complex once met rocBLAS's.

#include <ATen/cuda/CUDAContext.h>
#include <ATen/cuda/CUDAEvent.h>
#include <ATen/cuda/CUDAGeneratorImpl.h>
#include <ATen/cuda/Exceptions.h>
#include <c10/cuda/CUDACachingAllocator.h>
#include <c10/cuda/CUDAGuard.h>
#include <c10/cuda/CUDAMathCompat.h>
#include <cublas_v2.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <curand_kernel.h>

#include <ATen/cuda/PhiloxUtils.cuh>
#include <ATen/native/cuda/KernelUtils.cuh>
#include <THC/THCAtomics.cuh>
#include <THC/THCDeviceUtils.cuh>

void guards_and_streams(const Tensor& x) {
  const at::cuda::CUDAGuard guard(x.device());
  const c10::cuda::OptionalCUDAGuard optional(device_of(x));
  const cudaStream_t current = at::cuda::getCurrentCUDAStream();
  c10::cuda::CUDAStream side = c10::cuda::getStreamFromPool(true);
  const at::cuda::CUDAStreamGuard on_side(side);
  at::cuda::CUDAEvent done;
  done.record(side);
  done.block(at::cuda::getDefaultCUDAStream());
  at::cuda::setCurrentCUDAStream(at::cuda::getStreamFromExternal(current, c10::cuda::current_device()));
  C10_CUDA_CHECK(cudaStreamSynchronize(side.stream()));
  AT_CUDA_CHECK(cudaGetLastError());
  C10_CUDA_KERNEL_LAUNCH_CHECK();
}

void unqualified(const Tensor& x) {
  using namespace c10::cuda;
  const CUDAGuard guard(x.device());
  CUDACachingAllocator::recordStream(x.storage().data_ptr(), getCurrentCUDAStream());
  CUDACachingAllocator::raw_delete(c10::cuda::CUDACachingAllocator::raw_alloc(8));
  const DataPtr memory = c10::cuda::CUDACachingAllocator::get()->allocate(8);
}

int properties() {
  const cudaDeviceProp* device = at::cuda::getCurrentDeviceProperties();
  return device->multiProcessorCount + device->major + CUDART_VERSION + CUDA_VERSION;
}

void multiply(const Tensor& a, Tensor& c, int n) {
  const float one = 1;
  const cublasHandle_t handle = at::cuda::getCurrentCUDABlasHandle();
  static_assert(!is_complex<float>::value);
  TORCH_CUDABLAS_CHECK(cublasSscal(handle, n, &one, c.data_ptr<float>(), 1));
  TORCH_CUDABLAS_CHECK(cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_T, n, n, n, &one, a.data_ptr(), CUDA_R_16F, n,
                                    a.data_ptr(), CUDA_R_16F, n, &one, c.data_ptr(), CUDA_R_32F, n,
                                    CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT));
}

template <typename scalar_t>
__global__ void accumulate(const scalar_t* in, scalar_t* out, PhiloxCudaState seeds) {
  const auto [seed, offset] = at::cuda::philox::unpack(seeds);
  curandStatePhilox4_32_10_t state;
  curand_init(seed, threadIdx.x, offset, &state);  // hipify: ignore[caveat]
  scalar_t value = in[threadIdx.x] * c10::cuda::compat::max(curand_uniform(&state), 0.5f);
  __syncwarp();
  value += __shfl_down_sync(0xffffffff, static_cast<float>(value), 1);
  atomicAdd(out, value);
  gpuAtomicAdd(out, value);
  native::fastAtomicAdd(out, 0, 1, value, true);
}
template __global__ void accumulate(const float*, float*, PhiloxCudaState);
template __global__ void accumulate(const double*, double*, PhiloxCudaState);
template __global__ void accumulate(const Half*, Half*, PhiloxCudaState);
template __global__ void accumulate(const BFloat16*, BFloat16*, PhiloxCudaState);

// PyTorch's 16-bit types meet CUDA's functions.
__global__ void convert(Half* half, BFloat16* brain) {
  *half = __shfl_xor_sync(0xffffffff, half->operator __half(), 1);
  *half = __hadd(*half, __float2half(1));
  const __nv_bfloat16 native = __float2bfloat16(*brain);
  *brain = __bfloat162float(__hmul(native, native));
}
