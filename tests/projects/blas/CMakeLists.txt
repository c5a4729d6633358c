cmake_minimum_required(VERSION 3.25)
project(blas LANGUAGES C CXX)
include(HipifyTargets)

# The test writes forwarding/<library>/.
foreach(blas hipblas rocblas)
  hipify_add_executable(solver_${blas} SOURCES solver.cu scale.c BLAS ${blas})
  hipify_add_executable(queries_${blas} SOURCES queries.cpp BLAS ${blas})
  set_target_properties(queries_${blas} PROPERTIES CXX_STANDARD 11)
  hipify_add_executable(adapters_${blas} SOURCES adapters.cpp recorder.cpp BLAS ${blas})
  hipify_add_executable(forwarding_${blas} GLOB "forwarding/${blas}/*" BLAS ${blas})
endforeach()

# PyTorch defines HIPBLAS_V2, which changes the parameters of half of hipBLAS.
if(WITH_HIPBLAS_V2)
  hipify_add_executable(adapters_hipblas_v2 SOURCES adapters.cpp recorder.cpp)
  hipify_add_executable(forwarding_hipblas_v2 GLOB "forwarding/hipblas/*")
  foreach(target adapters_hipblas_v2 forwarding_hipblas_v2)
    target_compile_definitions(${target} PRIVATE HIPBLAS_V2)
  endforeach()
endif()
