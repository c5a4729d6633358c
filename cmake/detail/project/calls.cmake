# The public commands only record their calls. hipify_cmake/project/arguments.py reads the arguments.
include_guard(GLOBAL)

function(_hipify_record_call command target arguments)
  _hipify_share_languages("${command}" "${target}")
  get_property(count GLOBAL PROPERTY HIPIFY_CALLS)
  math(EXPR count "0${count} + 1")
  set_property(GLOBAL PROPERTY HIPIFY_CALLS ${count})
  _hipify_note(call ${count} COMMAND "${command}")
  _hipify_note(call ${count} TARGET "${target}")
  _hipify_note(call ${count} ARGUMENTS "${arguments}")
  foreach(key IN ITEMS LIST_FILE SOURCE_DIR BINARY_DIR)
    _hipify_note(call ${count} ${key} "${CMAKE_CURRENT_${key}}")
  endforeach()
  set_property(TARGET "${target}" PROPERTY HIPIFY_IS_CALLED TRUE)
  if(NOT TARGET "${target}_hipify")
    add_custom_target("${target}_hipify")
  endif()
  _hipify_add_inputs_target("${target}")
  _hipify_schedule_folder()
  _hipify_at_end_of_project(_hipify_plan_project)
endfunction()

# With HIPIFY_PLATFORM=none the targets are real too, so that the rest of a CMakeLists can use them.
function(_hipify_add_target name kind)
  if(HIPIFY_PLATFORM STREQUAL "none" AND NOT CMAKE_CXX_COMPILER_LOADED)
    add_library("${name}" INTERFACE)
  elseif(kind STREQUAL "EXECUTABLE")
    add_executable("${name}")
  else()
    add_library("${name}" ${kind})
  endif()
endfunction()

# Further arguments are types that the command takes, though they compile nothing.
function(_hipify_require_own_target command target)
  if(NOT TARGET "${target}")
    message(FATAL_ERROR "${command}: there is no target '${target}'. Add it before this call.")
  endif()
  get_target_property(aliased "${target}" ALIASED_TARGET)
  get_target_property(imported "${target}" IMPORTED)
  get_target_property(type "${target}" TYPE)
  if(aliased OR imported OR (type MATCHES "UTILITY|INTERFACE" AND NOT type IN_LIST ARGN))
    message(
      FATAL_ERROR
      "${command}: '${target}' is an alias, or a target that compiles nothing here. "
      "Name a library or a program of this project."
    )
  endif()
endfunction()
