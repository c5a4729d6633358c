# Makes a target compile its twins as HIP and link ROCm.
include_guard(GLOBAL)

function(_hipify_add_target name kind)
  if(kind STREQUAL "EXECUTABLE")
    add_executable("${name}")
  else()
    add_library("${name}" ${kind})
  endif()
endfunction()

function(_hipify_attach_tree tree)
  _hipify_load_tree("${tree}")
  _hipify_plan()
  _hipify_add_twins(HIP)
  _hipify_add_twin_include_dirs()
  _hipify_add_translation()
  _hipify_use_rocm("${tree_TARGET}")
  _hipify_link_libraries()
  # `#line` names the originals everywhere but in a unit's own name.
  target_compile_options("${tree_TARGET}" PRIVATE
    "$<$<COMPILE_LANGUAGE:C,CXX,HIP>:-fdebug-prefix-map=${tree_OUTPUT_DIR}=${tree_BASE_DIR}>")
endfunction()

# Links in the build only, and not through target_link_libraries: that would forbid users its other signature.
function(_hipify_link target)
  foreach(item IN LISTS ARGN)
    set_property(TARGET "${target}" APPEND PROPERTY LINK_LIBRARIES "$<BUILD_INTERFACE:${item}>")
    set_property(TARGET "${target}" APPEND PROPERTY INTERFACE_LINK_LIBRARIES "$<BUILD_INTERFACE:${item}>")
  endforeach()
endfunction()

# What the target's units and its consumers' need to compile translated code.
function(_hipify_use_rocm target)
  get_property(is_done TARGET "${target}" PROPERTY HIPIFY_USES_ROCM)
  if(is_done)
    return()
  endif()
  set_property(TARGET "${target}" PROPERTY HIPIFY_USES_ROCM TRUE)
  _hipify_load_toolchain()
  _hipify_package_dir(package)
  # The overlay must come before ROCm's folder, which a SYSTEM folder would not in every consumer.
  target_include_directories("${target}" PUBLIC "$<BUILD_INTERFACE:${package}/include/overlay>")
  get_property(includes GLOBAL PROPERTY HIPIFY_ROCM_INCLUDES)
  foreach(folder IN ITEMS "${package}/include" LISTS includes)
    target_include_directories("${target}" SYSTEM PUBLIC "$<BUILD_INTERFACE:${folder}>")
  endforeach()
  target_compile_definitions("${target}"
    PUBLIC __HIP_PLATFORM_AMD__=1 HIPIFY_EMULATED_VERSION=${HIPIFY_CUDA_VERSION}
           HIPIFY_EMULATED_ARCH=${HIPIFY_CUDA_ARCH}
    # An upgrade of ROCm leaves old times on its headers, so only a new flag makes objects stale.
    PRIVATE $<BUILD_INTERFACE:HIPIFY_ROCM_${rocm_identity}>)
  # nvcc includes the runtime header by itself, takes narrowing, and lets a status go unread.
  target_compile_options("${target}" BEFORE
    PUBLIC "$<$<COMPILE_LANGUAGE:HIP>:SHELL:-include hip/hip_runtime.h>"
    PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:-Wno-c++11-narrowing>")
  target_compile_options("${target}" PRIVATE "$<$<COMPILE_LANGUAGE:CXX,HIP>:-Wno-unused-result>"
                                             "$<$<COMPILE_LANGUAGE:HIP>:-Wno-unused-value>")
  _hipify_link("${target}" hip::host)
endfunction()

function(_hipify_link_libraries)
  _hipify_load_toolchain()
  foreach(name IN LISTS tree_LIBRARIES)
    if(NOT HIPIFY_${name}_FOUND)
      _hipify_fail_when_built("${tree_ORIGIN}: error: LIBRARIES of ${tree_TARGET} names ${name}, which was not \
found. ${rocm_${name}_remedy} Or ask for it only where HIPIFY_${name}_FOUND is true." ${name})
    endif()
    get_property(link GLOBAL PROPERTY HIPIFY_LINK_${name})
    _hipify_link("${tree_TARGET}" ${link})
  endforeach()
  # The inferred libraries. Each build writes this linker script anew from what the sources use.
  _hipify_link("${tree_TARGET}" "${tree_STATE_DIR}/libraries.ld")
  # CMake cannot see into the script, so a library outside the runtime's folder needs its own run path.
  get_target_property(runtime hip::amdhip64 LOCATION)
  cmake_path(GET runtime PARENT_PATH known)
  get_property(installed GLOBAL PROPERTY HIPIFY_INSTALLED)
  foreach(entry IN LISTS installed)
    if(entry MATCHES "^[^=]*=(.+)/[^/]*$" AND NOT CMAKE_MATCH_1 IN_LIST known)
      list(APPEND known "${CMAKE_MATCH_1}")
      target_link_directories("${tree_TARGET}" PUBLIC "$<BUILD_INTERFACE:${CMAKE_MATCH_1}>")
    endif()
  endforeach()
endfunction()

# Only this target fails, so that the rest of the project can still be built.
function(_hipify_fail_when_built message name)
  if(NOT TARGET "${tree}_needs_${name}")
    add_custom_target("${tree}_needs_${name}" COMMAND "${CMAKE_COMMAND}" -E echo "${message}"
                      COMMAND "${CMAKE_COMMAND}" -E false VERBATIM)
    add_dependencies("${tree_TARGET}" "${tree}_needs_${name}")
  endif()
endfunction()

function(_hipify_finish_targets targets)
  foreach(target IN LISTS targets)
    get_property(sources TARGET "${target}" PROPERTY SOURCES)
    if(NOT sources)
      get_target_property(origin "${target}_hipify" HIPIFY_ORIGIN)
      message(FATAL_ERROR "${origin}: ${target} has no file to compile. Check its SOURCES, GLOB and EXCLUDE, "
                          "and .hipifyignore; patterns are relative to BASE_DIR.")
    endif()
    _hipify_choose_standard("${target}")
    _hipify_link_device_code("${target}")
  endforeach()
endfunction()

# As nvcc does: the CUDA standard, else the C++ standard, else C++17.
function(_hipify_choose_standard target)
  get_property(own TARGET "${target}" PROPERTY HIP_STANDARD)
  get_property(cuda TARGET "${target}" PROPERTY CUDA_STANDARD)
  get_property(cxx TARGET "${target}" PROPERTY CXX_STANDARD)
  if(own)
    return()
  elseif(cuda)
    set_property(TARGET "${target}" PROPERTY HIP_STANDARD "${cuda}")
  elseif(NOT cxx)
    set_property(TARGET "${target}" PROPERTY HIP_STANDARD 17)
  endif()
endfunction()

function(_hipify_link_device_code target)
  get_property(is_separable TARGET "${target}" PROPERTY CUDA_SEPARABLE_COMPILATION)
  if(NOT is_separable)
    return()
  endif()
  target_compile_options("${target}" PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:-fgpu-rdc>")
  get_target_property(type "${target}" TYPE)
  if(type MATCHES "STATIC|OBJECT") # Whoever links such a library links its device code too.
    target_link_options("${target}" INTERFACE -fgpu-rdc --hip-link)
  else()
    target_link_options("${target}" PRIVATE -fgpu-rdc --hip-link)
    set_property(TARGET "${target}" PROPERTY LINKER_LANGUAGE HIP)
  endif()
  # The linker's depfile would name temporary objects, and every build would link again.
  set(CMAKE_LINK_DEPENDS_USE_LINKER OFF CACHE BOOL "Off for device linking, whose inputs are temporary")
endfunction()
