hipify_add_library(base SHARED SOURCES base.cpp INCLUDE_DIRS include)
target_link_libraries(base PUBLIC common)
