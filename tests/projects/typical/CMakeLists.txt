# An ordinary CUDA project. It knows nothing of AMD.
cmake_minimum_required(VERSION 3.18)
project(field VERSION 1.4.2 LANGUAGES CXX CUDA)

include(CTest)
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
find_package(CUDAToolkit 11.0 REQUIRED)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CUDA_STANDARD 17)
set(CMAKE_CUDA_ARCHITECTURES 80)
set(CMAKE_CUDA_FLAGS "${CMAKE_CUDA_FLAGS} --expt-relaxed-constexpr -Xcompiler -Wall,-DFIELD_FROM_VARIABLE=3")
option(FIELD_WITH_REPORT "Print the build's settings" ON)

add_library(field_flags INTERFACE)
target_compile_options(field_flags INTERFACE
  $<$<COMPILE_LANGUAGE:CUDA>:--use_fast_math --extended-lambda -maxrregcount=64 -DFIELD_FROM_EXPRESSION=5>
  "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:SHELL:--default-stream per-thread>"
  $<$<AND:$<COMPILE_LANGUAGE:CUDA>,$<CONFIG:Debug>>:-G>
  $<$<COMPILE_LANGUAGE:CXX>:-Wextra>)

add_subdirectory(core)
add_subdirectory(solver)
add_subdirectory(app)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/field")
configure_package_config_file(cmake/fieldConfig.cmake.in fieldConfig.cmake INSTALL_DESTINATION "${package_dir}")
install(FILES "${PROJECT_BINARY_DIR}/fieldConfig.cmake" DESTINATION "${package_dir}")
install(TARGETS field_flags EXPORT field)
install(EXPORT field NAMESPACE field:: FILE fieldTargets.cmake DESTINATION "${package_dir}")
