// Where the GPU converts to CUDA's FP8 encodings by itself, HIP's header does not saturate an infinity, and of a pair
// it limits a copy and converts the original. Until fp8_end.inc, the instructions get operands that are limited.
// `saturate` is a parameter of the header's functions, in the releases that are named here.
#if defined(__HIP_DEVICE_COMPILE__) && (defined(__gfx950__) || defined(__gfx1200__) || defined(__gfx1201__)) && \
    HIP_VERSION >= 60400000 && HIP_VERSION < 70300000
__attribute__((device, always_inline)) inline float hipifyFp8Operand(float value, bool saturate, float largest) {
  return saturate && value == value ? __builtin_amdgcn_fmed3f(value, largest, -largest) : value;
}

#define __builtin_amdgcn_cvt_pk_fp8_f32(low, high, ...)                                                        \
  __builtin_amdgcn_cvt_pk_fp8_f32(hipifyFp8Operand(low, saturate, 448), hipifyFp8Operand(high, saturate, 448), \
                                  __VA_ARGS__)
#define __builtin_amdgcn_cvt_pk_bf8_f32(low, high, ...)                                                            \
  __builtin_amdgcn_cvt_pk_bf8_f32(hipifyFp8Operand(low, saturate, 57344), hipifyFp8Operand(high, saturate, 57344), \
                                  __VA_ARGS__)
#endif
