# What the platforms do to a target.
include_guard(GLOBAL)

function(_hipify_add_target name kind)
  if(HIPIFY_PLATFORM STREQUAL "none" AND NOT CMAKE_CXX_COMPILER_LOADED)
    add_library("${name}" INTERFACE)
  elseif(kind STREQUAL "EXECUTABLE")
    add_executable("${name}")
  else()
    add_library("${name}" ${kind})
  endif()
endfunction()

# A target that was added before the language was enabled has none.
function(_hipify_default_architectures target language)
  get_property(architectures TARGET "${target}" PROPERTY ${language}_ARCHITECTURES)
  if("${architectures}" STREQUAL "")
    set_property(TARGET "${target}" PROPERTY ${language}_ARCHITECTURES "${CMAKE_${language}_ARCHITECTURES}")
  endif()
endfunction()

# Adds to a property for the target and its consumers. Not through target_link_libraries and its like: they refuse
# PUBLIC for an interface library, and that one would forbid users its other signature.
function(_hipify_add_usage target property)
  get_target_property(type "${target}" TYPE)
  if(NOT type STREQUAL "INTERFACE_LIBRARY" AND NOT property MATCHES "^SYSTEM_")
    set_property(TARGET "${target}" APPEND PROPERTY ${property} ${ARGN})
  elseif(NOT type STREQUAL "INTERFACE_LIBRARY")
    target_include_directories("${target}" SYSTEM PRIVATE ${ARGN})
  endif()
  set_property(TARGET "${target}" APPEND PROPERTY INTERFACE_${property} ${ARGN})
endfunction()

function(_hipify_prepend target property)
  get_property(known TARGET "${target}" PROPERTY ${property})
  if(NOT "${known}" STREQUAL "" AND NOT "${ARGN}" STREQUAL "")
    string(PREPEND known ";")
  endif()
  set_property(TARGET "${target}" PROPERTY ${property} "${ARGN}${known}")
endfunction()

function(_hipify_require_sources target)
  get_property(sources TARGET "${target}" PROPERTY SOURCES)
  get_property(is_converted TARGET "${target}" PROPERTY HIPIFY_IS_CONVERTED) # Its objects may come from a link.
  if(NOT sources AND NOT is_converted)
    get_target_property(origin "${target}_hipify" HIPIFY_ORIGIN)
    message(FATAL_ERROR "${origin}: ${target} has no file to compile. Check its SOURCES, GLOB and EXCLUDE, "
                        "and .hipifyignore; patterns are relative to BASE_DIR.")
  endif()
endfunction()

# Only this target fails, so that the rest of the project can still be built.
function(_hipify_fail_when_built message name)
  if(NOT TARGET "${tree}_needs_${name}")
    add_custom_target("${tree}_needs_${name}" COMMAND "${CMAKE_COMMAND}" -E echo "${message}"
                      COMMAND "${CMAKE_COMMAND}" -E false VERBATIM)
    add_dependencies("${tree_TARGET}" "${tree}_needs_${name}")
  endif()
endfunction()
