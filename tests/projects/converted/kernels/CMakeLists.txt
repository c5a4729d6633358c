target_sources(kernels PRIVATE launch.cpp "$<IF:$<CONFIG:Debug>,${CMAKE_CURRENT_SOURCE_DIR}/debug.cpp,${CMAKE_CURRENT_SOURCE_DIR}/vendor.cpp>")
set_source_files_properties(launch.cpp TARGET_DIRECTORY kernels PROPERTIES LANGUAGE CUDA
                            COMPILE_FLAGS "--expt-relaxed-constexpr -lineinfo")
