# Makes a target compile its twins as HIP and link ROCm.
include_guard(GLOBAL)

function(_hipify_attach_tree tree)
  _hipify_load_tree("${tree}")
  _hipify_plan()
  _hipify_add_twins(HIP)
  _hipify_force_twins()
  _hipify_add_twin_include_dirs()
  _hipify_add_translation()
  _hipify_use_rocm("${tree_TARGET}")
  _hipify_link_libraries()
  # `#line` names the originals everywhere but in a unit's own name.
  set_property(TARGET "${tree_TARGET}" APPEND PROPERTY COMPILE_OPTIONS
    "$<$<COMPILE_LANGUAGE:C,CXX,HIP>:-fdebug-prefix-map=${tree_OUTPUT_DIR}=${tree_BASE_DIR}>")
endfunction()

# An installed target links files, so that its consumers need no package of ROCm's.
function(_hipify_link target in_build installed)
  _hipify_add_usage("${target}" LINK_LIBRARIES "$<BUILD_INTERFACE:${in_build}>")
  set_property(TARGET "${target}" APPEND PROPERTY INTERFACE_LINK_LIBRARIES "$<INSTALL_INTERFACE:${installed}>")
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
  _hipify_installed_headers_dir(installed)
  get_property(includes GLOBAL PROPERTY HIPIFY_ROCM_INCLUDES)
  list(REMOVE_ITEM includes /usr/include) # Naming it would put it before the C++ library's own folder.
  # The overlay must come before ROCm's folder, which a SYSTEM folder would not in every consumer.
  _hipify_add_usage("${target}" INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${package}/include/overlay>"
                    "$<BUILD_INTERFACE:${package}/include>")
  set_property(TARGET "${target}" APPEND PROPERTY INTERFACE_INCLUDE_DIRECTORIES
               "$<INSTALL_INTERFACE:${installed}/overlay>" "$<INSTALL_INTERFACE:${installed}>")
  _hipify_add_usage("${target}" INCLUDE_DIRECTORIES ${includes})
  _hipify_add_usage("${target}" SYSTEM_INCLUDE_DIRECTORIES "$<BUILD_INTERFACE:${package}/include>" ${includes})
  _hipify_add_usage("${target}" COMPILE_DEFINITIONS __HIP_PLATFORM_AMD__=1 HIPIFY_PREFERRED=
                    HIPIFY_EMULATED_VERSION=${HIPIFY_CUDA_VERSION} HIPIFY_EMULATED_ARCH=${HIPIFY_CUDA_ARCH})
  # nvcc includes the runtime header by itself, takes narrowing, and lets a status go unread.
  set(runtime_header "$<$<COMPILE_LANGUAGE:HIP>:SHELL:-include hip/hip_runtime.h>")
  _hipify_prepend("${target}" INTERFACE_COMPILE_OPTIONS "${runtime_header}")
  get_target_property(type "${target}" TYPE)
  if(NOT type STREQUAL "INTERFACE_LIBRARY")
    # An upgrade of ROCm leaves old times on its headers, so only a new flag makes objects stale.
    target_compile_definitions("${target}" PRIVATE $<BUILD_INTERFACE:HIPIFY_ROCM_${rocm_identity}>)
    # GCC links position-independent programs by default, and AMD's clang does not compile for that.
    target_compile_options("${target}" BEFORE PRIVATE "${runtime_header}"
      "$<$<COMPILE_LANGUAGE:HIP>:-fPIC;-Wno-c++11-narrowing;-Wno-unknown-warning-option>")
    target_compile_options("${target}" PRIVATE "$<$<COMPILE_LANGUAGE:CXX,HIP>:-Wno-unused-result>"
                                               "$<$<COMPILE_LANGUAGE:HIP>:-Wno-unused-value>")
  endif()
  # CMake gives the architectures to every link, and an older clang warns of them.
  _hipify_add_usage("${target}" LINK_OPTIONS "$<BUILD_INTERFACE:$<$<LINK_LANGUAGE:HIP>:-Qunused-arguments>>")
  get_property(runtime GLOBAL PROPERTY HIPIFY_RUNTIME)
  _hipify_link("${target}" hip::host "${runtime}")
endfunction()

function(_hipify_link_libraries)
  _hipify_load_toolchain()
  foreach(name IN LISTS tree_LIBRARIES)
    if(NOT HIPIFY_${name}_FOUND)
      _hipify_fail_when_built("${tree_ORIGIN}: error: LIBRARIES of ${tree_TARGET} names ${name}, which was not \
found. ${rocm_${name}_remedy} Or ask for it only where HIPIFY_${name}_FOUND is true." ${name})
    endif()
    get_property(link GLOBAL PROPERTY HIPIFY_LINK_${name})
    if(link)
      _hipify_library_file(file "${link}")
      _hipify_link("${tree_TARGET}" "${link}" "${file}")
    endif()
  endforeach()
  # The inferred libraries. Each build writes this linker script anew from what the sources use.
  _hipify_installed_script(script "${tree}")
  _hipify_link("${tree_TARGET}" "${tree_STATE_DIR}/libraries.ld" "$<INSTALL_PREFIX>/${script}")
  # CMake cannot see into the script, so a library outside the runtime's folder needs its own run path.
  get_property(runtime GLOBAL PROPERTY HIPIFY_RUNTIME)
  cmake_path(GET runtime PARENT_PATH known)
  get_property(installed GLOBAL PROPERTY HIPIFY_INSTALLED)
  foreach(entry IN LISTS installed)
    if(entry MATCHES "^[^=]*=(.+)/[^/]*$" AND NOT CMAKE_MATCH_1 IN_LIST known)
      list(APPEND known "${CMAKE_MATCH_1}")
      _hipify_add_usage("${tree_TARGET}" LINK_DIRECTORIES "${CMAKE_MATCH_1}")
    endif()
  endforeach()
endfunction()

function(_hipify_finish_targets targets)
  foreach(target IN LISTS targets)
    get_target_property(type "${target}" TYPE)
    if(NOT type STREQUAL "INTERFACE_LIBRARY")
      _hipify_require_sources("${target}")
      _hipify_carry_properties("${target}")
      _hipify_compile_relocatable("${target}")
    endif()
  endforeach()
endfunction()

# A HIP property that is not set takes the CUDA one's value.
function(_hipify_carry_properties target)
  get_property(chosen TARGET "${target}" PROPERTY HIP_STANDARD)
  foreach(name IN ITEMS STANDARD STANDARD_REQUIRED EXTENSIONS VISIBILITY_PRESET COMPILER_LAUNCHER)
    get_property(own TARGET "${target}" PROPERTY HIP_${name})
    get_property(cuda TARGET "${target}" PROPERTY CUDA_${name})
    if("${own}" STREQUAL "" AND NOT "${cuda}" STREQUAL "")
      set_property(TARGET "${target}" PROPERTY HIP_${name} "${cuda}")
    endif()
  endforeach()
  # As nvcc does: without a CUDA standard the C++ standard, else C++17.
  get_property(own TARGET "${target}" PROPERTY HIP_STANDARD)
  get_property(cxx TARGET "${target}" PROPERTY CXX_STANDARD)
  if(NOT own AND NOT cxx)
    get_property(features TARGET "${target}" PROPERTY COMPILE_FEATURES)
    _hipify_visible_targets(visible "${target}")
    foreach(other IN LISTS visible)
      get_property(passed TARGET "${other}" PROPERTY INTERFACE_COMPILE_FEATURES)
      list(APPEND features ${passed})
    endforeach()
    string(REGEX MATCHALL "cxx_std_2[0-9]" features "${features}")
    list(SORT features)
    string(REGEX MATCH "..$" standard "17${features}")
    set_property(TARGET "${target}" PROPERTY HIP_STANDARD ${standard})
  elseif(NOT chosen AND "${own}${cxx}" MATCHES "^(98|03|11)") # Thrust and CUB take C++11, and their twins do not.
    set_property(TARGET "${target}" PROPERTY HIP_STANDARD 14)
  endif()
  _hipify_default_architectures("${target}" HIP)
endfunction()

# The project's own programs and shared libraries get their link options from the conversion.
function(_hipify_compile_relocatable target)
  get_property(is_separable TARGET "${target}" PROPERTY CUDA_SEPARABLE_COMPILATION)
  if(NOT is_separable)
    return()
  endif()
  target_compile_options("${target}" PRIVATE "$<$<COMPILE_LANGUAGE:HIP>:-fgpu-rdc>")
  get_target_property(type "${target}" TYPE)
  if(type MATCHES "STATIC|OBJECT")
    target_link_options("${target}" INTERFACE "$<$<LINK_LANGUAGE:HIP>:-fgpu-rdc;--hip-link>")
    # A host compiler cannot link device code, so the installation does that for it.
    _hipify_installed_device_code(file)
    set_property(TARGET "${target}" APPEND PROPERTY INTERFACE_LINK_LIBRARIES
                 "$<INSTALL_INTERFACE:$<$<NOT:$<LINK_LANGUAGE:HIP>>:$<INSTALL_PREFIX>/${file}>>")
  endif()
endfunction()
