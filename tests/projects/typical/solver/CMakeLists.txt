add_library(solver SHARED norm.cpp $<$<BOOL:${FIELD_WITH_REPORT}>:scale.cu> $<$<PLATFORM_ID:Windows>:windows.cu>)
set_target_properties(solver PROPERTIES CUDA_SEPARABLE_COMPILATION ON PUBLIC_HEADER include/field/solver.h
                      INSTALL_RPATH_USE_LINK_PATH ON)
target_include_directories(solver PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(solver PUBLIC CUDA::cublas PRIVATE field::core)
# The program has a copy of core too, and each copy must register its own device code.
target_link_options(solver PRIVATE $<HOST_LINK:LINKER:-Bsymbolic>)
set_source_files_properties(scale.cu PROPERTIES COMPILE_OPTIONS "--fmad=false;-Xcompiler=-DFIELD_FROM_FILE=7")

install(TARGETS solver EXPORT field PUBLIC_HEADER DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/field")
