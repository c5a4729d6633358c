add_custom_command(OUTPUT "${CMAKE_CURRENT_BINARY_DIR}/made.cpp" DEPENDS made.in VERBATIM
                   COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/made.in" made.cpp)
cuda_add_library(old STATIC kernel.cu "${CMAKE_CURRENT_BINARY_DIR}/made.cpp" OPTIONS -DFROM_OPTIONS=2)
target_link_libraries(old ${BLASForGPU_LIBRARY} ${CUDA_nppc_LIBRARY} Thrust -lcuda)
set_target_properties(old PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON CXX_STANDARD 11)
install(FILES include/old.h include/unused.h DESTINATION include)
