# Finds ROCm's libraries, once for the whole project. Afterwards:
#   HIPIFY_<name>_FOUND              a variable
#   HIPIFY_LINKS                     a global property: `<name>=<target>` for each library that is linked
#   HIPIFY_INSTALLED                 a global property: `<name>=<file>` for each library
#   HIPIFY_RUNTIME                   a global property: the file of HIP's runtime
#   HIPIFY_INCLUDES                  a global property: the folders that hold their headers
include_guard(GLOBAL)

function(_hipify_find_rocm_libraries)
  get_property(is_done GLOBAL PROPERTY HIPIFY_INCLUDES SET)
  if(is_done)
    return()
  endif()
  foreach(key IN ITEMS root version reason watched)
    _hipify_fact(rocm_${key} rocm ${key})
  endforeach()
  _hipify_fact(rocm_libraries libraries)
  list(APPEND CMAKE_PREFIX_PATH "${rocm_root}")
  set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
  set(CMAKE_POLICY_VERSION_MINIMUM 3.10) # ROCm's packages ask for old policies.
  if(CMAKE_VERSION VERSION_LESS 4.0) # Which an older CMake can only be told to keep quiet about.
    set(CMAKE_WARN_DEPRECATED OFF)
    set(CMAKE_ERROR_DEPRECATED OFF)
  endif()
  set(GPU_TARGETS "${CMAKE_HIP_ARCHITECTURES}") # Unless it is told, the package looks for GPUs.
  set(HIP_PLATFORM amd)
  if(NOT TARGET hip::host)
    set(given_AMDGPU_TARGETS "$CACHE{AMDGPU_TARGETS}")
    set(given_GPU_TARGETS "$CACHE{GPU_TARGETS}")
    find_package(hip CONFIG QUIET)
    foreach(variable IN ITEMS AMDGPU_TARGETS GPU_TARGETS) # What the package leaves in the cache is no user's choice.
      if(NOT given_${variable})
        set(HIPIFY_LEFT_${variable} "$CACHE{${variable}}" CACHE INTERNAL "")
      endif()
    endforeach()
  endif()
  if(NOT TARGET hip::host)
    _hipify_fail_without_rocm("ROCm is in ${rocm_root}, but its CMake package `hip` was not found.")
  endif()
  _hipify_make_global(hip::host)
  set_property(GLOBAL PROPERTY HIPIFY_INCLUDES "${rocm_root}/include")
  _hipify_library_file(runtime hip::amdhip64)
  set_property(GLOBAL PROPERTY HIPIFY_RUNTIME "${runtime}")
  set_property(GLOBAL PROPERTY HIPIFY_HIP_COMPILER "${CMAKE_HIP_COMPILER}")
  set(found "")
  foreach(name IN LISTS rocm_libraries)
    _hipify_find_rocm_library(${name} "${rocm_root}")
    if(HIPIFY_${name}_FOUND)
      list(APPEND found ${name})
    endif()
  endforeach()
  # A package manager keeps the times of the files that it installs, but not those of their folders.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${rocm_watched})
  list(JOIN found " " found)
  message(STATUS "hipify-cmake: HIP ${rocm_version} in ${rocm_root}, with: ${found}")
  message(STATUS "hipify-cmake: that ROCm was chosen because ${rocm_reason}")
  _hipify_at_end_of_project(_hipify_offer_package_targets)
endfunction()

# The name without a version, which an installed package can still link after an update of ROCm.
function(_hipify_library_file result target)
  get_target_property(file "${target}" LOCATION)
  string(REGEX REPLACE "\\.so[.0-9]+$" ".so" plain "${file}")
  if(EXISTS "${plain}")
    set(file "${plain}")
  endif()
  set(${result} "${file}" PARENT_SCOPE)
endfunction()

# A target that the user imported first is only visible in its own folder.
function(_hipify_make_global target)
  get_target_property(folder "${target}" SOURCE_DIR)
  if(folder STREQUAL CMAKE_CURRENT_SOURCE_DIR)
    set_property(TARGET "${target}" PROPERTY IMPORTED_GLOBAL TRUE)
  endif()
endfunction()

function(_hipify_find_rocm_library name rocm_root)
  set(HIPIFY_${name}_FOUND FALSE CACHE INTERNAL "")
  _hipify_fact(headers library ${name} headers)
  _hipify_fact(files library ${name} files)
  unset(folder)
  find_path(
    folder
    NAMES ${headers}
    HINTS "${rocm_root}/include" NO_CACHE
    NO_CMAKE_SYSTEM_PATH
    NO_SYSTEM_ENVIRONMENT_PATH
  )
  if(NOT folder OR CMAKE_DISABLE_FIND_PACKAGE_${name})
    return()
  endif()
  set(link "")
  set(file "")
  if(files)
    _hipify_import_rocm_library(link ${name} "${files}" "${rocm_root}")
    if(NOT link)
      return()
    endif()
    _hipify_library_file(file "${link}")
  endif()
  set_property(GLOBAL APPEND PROPERTY HIPIFY_INCLUDES "${folder}")
  set_property(GLOBAL APPEND PROPERTY HIPIFY_LINKS "${name}=${link}")
  set_property(GLOBAL APPEND PROPERTY HIPIFY_INSTALLED "${name}=${file}")
  set(HIPIFY_${name}_FOUND TRUE CACHE INTERNAL "")
endfunction()

# A library's own CMake package is loaded only on request, since a broken one would end the configure.
function(_hipify_import_rocm_library result name files rocm_root)
  _hipify_fact(target library ${name} target)
  if(target AND NOT TARGET "${target}" AND (${name}_DIR OR ${name}_ROOT))
    find_package(${name} CONFIG QUIET)
  endif()
  if(target AND TARGET "${target}")
    _hipify_make_global("${target}")
    set(${result} "${target}" PARENT_SCOPE)
    return()
  endif()
  unset(file)
  find_library(file NAMES ${files} HINTS "${rocm_root}" PATH_SUFFIXES lib NO_CACHE)
  if(file)
    add_library(hipify::${name} SHARED IMPORTED GLOBAL)
    set_property(TARGET hipify::${name} PROPERTY IMPORTED_LOCATION "${file}")
    set_property(TARGET hipify::${name} PROPERTY INTERFACE_LINK_LIBRARIES hip::host)
    set(${result} hipify::${name} PARENT_SCOPE)
  endif()
endfunction()

# A project may link `roc::hipblas` and the like without a find_package of its own.
function(_hipify_offer_package_targets)
  _hipify_fact(names libraries)
  foreach(name IN LISTS names)
    _hipify_fact(target library ${name} target)
    if(TARGET hipify::${name} AND target AND NOT TARGET "${target}")
      add_library("${target}" ALIAS hipify::${name})
    endif()
  endforeach()
endfunction()
