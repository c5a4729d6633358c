configure_file(made.h.in configured.h COPYONLY)
add_custom_command(OUTPUT generated.h DEPENDS made.h.in
  COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/made.h.in" generated.h)
add_custom_target(generate DEPENDS generated.h)

hipify_add_library(ops STATIC SOURCES ops.cpp INCLUDE_DIRS .)
add_dependencies(ops generate)
target_link_libraries(ops PUBLIC base PRIVATE vendor)
target_include_directories(ops PRIVATE "$<$<BOOL:1>:${PROJECT_SOURCE_DIR}/later>" "${CMAKE_CURRENT_BINARY_DIR}")
target_include_directories(ops SYSTEM PRIVATE ../system)
