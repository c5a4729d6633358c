# The command that translates a tree at build time, and the twins as its target's sources.
# The functions here expect the tree_* and plan_* variables.
include_guard(GLOBAL)

# Sets `units` to the twins that are compiled, and gives each the properties of its original.
# `device_language` compiles what nvcc would have compiled.
function(_hipify_add_twins device_language)
  set(target "${tree_TARGET}")
  get_property(is_converted TARGET "${target}" PROPERTY HIPIFY_IS_CONVERTED)
  set(found "")
  set(items "")
  foreach(twin source language IN ZIP_LISTS plan_twins plan_sources plan_languages)
    set(file "${tree_OUTPUT_DIR}/${twin}")
    get_source_file_property(chosen "${source}" TARGET_DIRECTORY "${target}" LANGUAGE)
    get_source_file_property(is_header "${source}" TARGET_DIRECTORY "${target}" HEADER_FILE_ONLY)
    if(chosen MATCHES "^(CUDA|HIP)$" OR (language STREQUAL "HIP" AND NOT chosen MATCHES "^(C|CXX)$"))
      set(language "${device_language}")
    elseif(chosen MATCHES "^(C|CXX)$")
      set(language "${chosen}")
    endif()
    if(language STREQUAL "NONE" OR is_header)
      continue()
    elseif(HIPIFY_PLATFORM STREQUAL "none")
      set(language CXX)
    endif()
    foreach(property IN ITEMS COMPILE_DEFINITIONS COMPILE_FLAGS COMPILE_OPTIONS INCLUDE_DIRECTORIES OBJECT_DEPENDS
                              SKIP_PRECOMPILE_HEADERS SKIP_UNITY_BUILD_INCLUSION)
      get_source_file_property(value "${source}" TARGET_DIRECTORY "${target}" ${property})
      if(NOT value STREQUAL "NOTFOUND")
        set_property(SOURCE "${file}" TARGET_DIRECTORY "${target}" PROPERTY ${property} "${value}")
        if(language STREQUAL "HIP" AND property MATCHES "^COMPILE_|^INCLUDE_")
          _hipify_note_source("${file}" ${property} "${value}" TARGET "${target}" ORIGINAL "${source}"
                              IS_CONVERTED "${is_converted}")
        endif()
      endif()
    endforeach()
    set_source_files_properties("${file}" TARGET_DIRECTORY "${target}"
                                PROPERTIES LANGUAGE ${language} GENERATED ON HIPIFY_IS_TWIN ON)
    if(CMAKE_GENERATOR MATCHES "Ninja")
      set_property(SOURCE "${file}" TARGET_DIRECTORY "${target}" APPEND
                   PROPERTY OBJECT_DEPENDS "${tree_STATE_DIR}/units/${twin}.stamp")
    endif()
    list(APPEND found "${twin}")
    if(DEFINED "condition_of_${source}")
      set(condition "condition_of_${source}")
      set(file "$<${${condition}}:${file}>")
    endif()
    list(APPEND items "${file}")
  endforeach()
  set_property(TARGET "${target}" APPEND PROPERTY SOURCES ${items} ${other_sources})
  set(units "${found}" PARENT_SCOPE)
endfunction()

# Sets <result> to the named sources that the build makes. Any other must exist.
function(_hipify_generated_sources result)
  set(generated "")
  foreach(source IN LISTS tree_SOURCES)
    get_source_file_property(is_generated "${source}" TARGET_DIRECTORY "${tree_TARGET}" GENERATED)
    if(NOT is_generated)
      get_source_file_property(is_generated "${source}" GENERATED)
    endif()
    if(is_generated)
      list(APPEND generated "${source}")
    elseif(NOT EXISTS "${source}" AND source IN_LIST plan_sources)
      # In the build folder it may still come from file(GENERATE), or from a command in another folder.
      cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${source}" is_in_build)
      if(NOT is_in_build)
        message(FATAL_ERROR "${tree_ORIGIN}: the source ${source} of ${tree_TARGET} does not exist, and no "
                            "command generates it. Correct its name.")
      endif()
    endif()
  endforeach()
  set(${result} "${generated}" PARENT_SCOPE)
endfunction()

function(_hipify_add_translation)
  set(state "${tree_STATE_DIR}")
  set(text "")
  _hipify_request_lines(text units "${units}")
  list(TRANSFORM plan_all_twins PREPEND "${tree_OUTPUT_DIR}/" OUTPUT_VARIABLE byproducts)
  if(CMAKE_GENERATOR MATCHES "Ninja")
    list(TRANSFORM units PREPEND "${state}/units/" OUTPUT_VARIABLE stamps)
    list(TRANSFORM stamps APPEND ".stamp")
    list(APPEND byproducts ${stamps})
  else()
    _hipify_request_lines(text make_memory
                          "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles/${tree}.dir/compiler_depend.internal")
  endif()
  set_property(TARGET "${tree}" PROPERTY HIPIFY_BUILD_LINES "${text}")

  _hipify_generated_sources(generated)
  get_property(backend GLOBAL PROPERTY HIPIFY_BACKEND)
  # The twins are byproducts: as outputs, Make would touch them all. The stamp is written last.
  add_custom_command(
    OUTPUT "${state}/stamp"
    BYPRODUCTS ${byproducts} "${state}/libraries.ld" "${state}/headers.txt"
    COMMAND ${backend} build "${state}"
    DEPENDS "${state}/request.txt" "${state}/project.txt" "${state}/plan.json" ${tree_RULES} ${generated}
    DEPFILE "${state}/stamp.d"
    COMMENT "Translating ${tree_TARGET} for AMD"
    VERBATIM)
  add_dependencies("${tree_TARGET}" "${tree}")
  # The backend learns the include folders from the compile commands.
  set_property(TARGET "${tree_TARGET}" PROPERTY EXPORT_COMPILE_COMMANDS ON)
endfunction()

function(_hipify_add_twin_include_dirs)
  get_property(private TARGET "${tree}" PROPERTY HIPIFY_PRIVATE_INCLUDE_DIRS) # They come first.
  set(public "${plan_twin_include_dirs}")
  foreach(unused IN LISTS private)
    list(POP_FRONT public)
  endforeach()
  set_property(TARGET "${tree_TARGET}" APPEND PROPERTY HIPIFY_PUBLIC_DIRS ${public})
  list(TRANSFORM plan_twin_include_dirs REPLACE ".+" "$<BUILD_INTERFACE:\\0>" OUTPUT_VARIABLE own)
  list(TRANSFORM public REPLACE ".+" "$<BUILD_INTERFACE:\\0>")
  _hipify_prepend("${tree_TARGET}" INCLUDE_DIRECTORIES ${own})
  _hipify_prepend("${tree_TARGET}" INTERFACE_INCLUDE_DIRECTORIES ${public})
  # A header that the build generates has a twin only if a translated file includes it.
  foreach(folder IN LISTS tree_INCLUDE_DIRS)
    cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${folder}" is_in_build)
    cmake_path(IS_PREFIX tree_BASE_DIR "${folder}" is_in_base)
    cmake_path(IS_PREFIX CMAKE_BINARY_DIR "${tree_BASE_DIR}" base_is_in_build)
    if(is_in_build AND NOT (is_in_base AND base_is_in_build))
      target_include_directories("${tree_TARGET}" INTERFACE "$<BUILD_INTERFACE:${folder}>")
    endif()
  endforeach()
endfunction()
