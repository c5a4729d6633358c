# At the end of the project, when every link and property is known: sends the survey, and applies the plan.
include_guard(GLOBAL)

# Each step runs once, in the order in which they were first asked for.
function(_hipify_at_end_of_project step)
  get_property(scheduled GLOBAL PROPERTY HIPIFY_LAST_STEPS)
  if(NOT step IN_LIST scheduled)
    set_property(GLOBAL APPEND PROPERTY HIPIFY_LAST_STEPS ${step})
    # Deferred twice, so that it comes after all that the top folder defers later. EVAL expands `step` now.
    cmake_language(
      EVAL CODE
        "cmake_language(DEFER DIRECTORY \"\${CMAKE_SOURCE_DIR}\"
                                             CALL cmake_language DEFER CALL ${step})"
    )
  endif()
endfunction()

function(_hipify_plan_project)
  set_property(GLOBAL PROPERTY HIPIFY_IS_PLANNING TRUE)
  set(folder "${CMAKE_BINARY_DIR}/CMakeFiles/hipify")
  if(CMAKE_INTERMEDIATE_DIR_STRATEGY STREQUAL "SHORT")
    message(STATUS "hipify-cmake: CMAKE_INTERMEDIATE_DIR_STRATEGY becomes FULL, since a command must tell its target.")
    set(CMAKE_INTERMEDIATE_DIR_STRATEGY FULL CACHE STRING "hipify-cmake needs FULL" FORCE)
  endif()
  _hipify_note_all()
  _hipify_send_survey(sent "${folder}")
  # Only the backend knows which files a pattern selects. If one of those has properties, it plans again.
  include("${folder}/questions.cmake")
  get_property(notes GLOBAL PROPERTY HIPIFY_SURVEY)
  if(NOT notes STREQUAL sent)
    _hipify_send_survey(sent "${folder}")
  endif()
  include("${folder}/plan.cmake")
endfunction()

function(_hipify_send_survey result folder)
  get_property(notes GLOBAL PROPERTY HIPIFY_SURVEY)
  _hipify_survey(survey "${notes}")
  file(WRITE "${folder}/survey.json" "${survey}")
  _hipify_run_backend(plan "${folder}/survey.json")
  set(${result} "${notes}" PARENT_SCOPE)
endfunction()

# CMake has no hook for add_subdirectory, but it reads this variable for each library or program that is added.
function(_hipify_watch_folders)
  variable_watch(CMAKE_CUDA_SEPARABLE_COMPILATION _hipify_schedule_folder)
  _hipify_schedule_folder()
endfunction()

function(_hipify_schedule_folder)
  get_property(is_scheduled DIRECTORY PROPERTY HIPIFY_IS_SCHEDULED)
  get_property(is_over GLOBAL PROPERTY HIPIFY_IS_PLANNING)
  if(NOT is_scheduled AND NOT is_over)
    set_property(DIRECTORY PROPERTY HIPIFY_IS_SCHEDULED TRUE)
    cmake_language(DEFER CALL _hipify_finish_folder)
  endif()
endfunction()

# What can only be seen or done in a target's own folder.
function(_hipify_finish_folder)
  set(folder "${CMAKE_CURRENT_SOURCE_DIR}")
  while(folder AND NOT folder STREQUAL CMAKE_SOURCE_DIR)
    _hipify_note_imported_targets("${folder}")
    get_property(folder DIRECTORY "${folder}" PROPERTY PARENT_DIRECTORY)
  endwhile()
  get_property(is_drop_in GLOBAL PROPERTY HIPIFY_IS_DROP_IN)
  get_property(targets DIRECTORY PROPERTY BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type "${target}" TYPE)
    get_property(is_called TARGET "${target}" PROPERTY HIPIFY_IS_CALLED)
    if(NOT type STREQUAL "UTILITY" AND (is_called OR is_drop_in))
      _hipify_note_aliases("${target}")
      _hipify_add_inputs_target("${target}")
    endif()
    if(CMAKE_INCLUDE_CURRENT_DIR AND NOT type MATCHES "UTILITY|INTERFACE") # Else nothing could come before these.
      target_include_directories("${target}" BEFORE PRIVATE "${CMAKE_CURRENT_BINARY_DIR}" "${CMAKE_CURRENT_SOURCE_DIR}")
    endif()
  endforeach()
  set(CMAKE_INCLUDE_CURRENT_DIR OFF PARENT_SCOPE)
endfunction()

# A command runs only for a target of its own folder that lists its output. The plan lists here the generated
# files that the translation has to wait for.
function(_hipify_add_inputs_target target)
  string(SHA1 place "${CMAKE_CURRENT_BINARY_DIR}")
  string(SUBSTRING "${place}" 0 6 place)
  if(NOT TARGET "hipify_inputs_${place}_${target}")
    add_custom_target("hipify_inputs_${place}_${target}")
    _hipify_note(inputs "${target}" "${CMAKE_CURRENT_SOURCE_DIR}" "hipify_inputs_${place}_${target}")
  endif()
endfunction()
