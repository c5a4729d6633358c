add_custom_command(OUTPUT made.cpp DEPENDS made.in VERBATIM
                   COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/made.in" made.cpp)
add_library(geometry STATIC area.cu made.cpp include/geometry/area.h)
target_include_directories(geometry PRIVATE private PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(geometry PUBLIC CUDA::cudart PRIVATE flags)
hipify_target(geometry)
