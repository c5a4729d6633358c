# Describes the project to the backend, and decides nothing. hipify_cmake/project/survey.py reads it.
include_guard(GLOBAL)

# Adds [kind, name, key, value] to the JSON in a global property. A macro would expand the value again.
function(
  _hipify_note_in
  property
  kind
  name
  key
  value
)
  if(NOT value STREQUAL "")
    string(REGEX REPLACE "[\\\\\"]" "\\\\\\0" value "${value}")
    set_property(GLOBAL APPEND_STRING PROPERTY ${property} ",\n[\"${kind}\",\"${name}\",\"${key}\",\"${value}\"]")
  endif()
endfunction()

function(_hipify_note kind name key value)
  _hipify_note_in(HIPIFY_SURVEY "${kind}" "${name}" "${key}" "${value}")
endfunction()

# The survey as JSON: what holds for the whole project, then the given notes.
function(_hipify_survey result notes)
  set_property(GLOBAL PROPERTY HIPIFY_PROJECT_NOTES "")
  foreach(
    key
    IN
    ITEMS
      SOURCE_DIR
      BINARY_DIR
      PROJECT_NAME
      GENERATOR
      SYSTEM_NAME
      BUILD_TYPE
      CONFIGURATION_TYPES
      AR
      COMMAND
      CXX_COMPILER_ID
      CXX_IMPLICIT_INCLUDE_DIRECTORIES
      HIP_IMPLICIT_INCLUDE_DIRECTORIES
      HIP_FLAGS
      HIP_ARCHITECTURES
      CUDA_ARCHITECTURES
  )
    _hipify_note_in(HIPIFY_PROJECT_NOTES project "" ${key} "${CMAKE_${key}}")
  endforeach()
  foreach(
    key
    IN
    ITEMS PLATFORM CUDA_VERSION CUDA_ARCH FAST_ATOMICS PERL CCCL_DIR DROP_IN_ARGUMENTS ALSO_TARGETS SKIP_TARGETS
  )
    _hipify_note_in(HIPIFY_PROJECT_NOTES project "" ${key} "${HIPIFY_${key}}")
  endforeach()
  foreach(
    key
    IN
    ITEMS BACKEND IS_DROP_IN TOOLKIT HIP_COMPILER RUNTIME INCLUDES INSTALLED LINKS
  )
    get_property(value GLOBAL PROPERTY HIPIFY_${key})
    _hipify_note_in(HIPIFY_PROJECT_NOTES project "" ${key} "${value}")
  endforeach()
  _hipify_fact(identity identity)
  get_property(project GLOBAL PROPERTY HIPIFY_PROJECT_NOTES)
  set(${result} "[[\"project\",\"\",\"IDENTITY\",\"${identity}\"]${project}${notes}]\n" PARENT_SCOPE)
endfunction()

function(_hipify_note_all)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  _hipify_note(project "" LANGUAGES "${languages}")
  set(folders "${CMAKE_SOURCE_DIR}")
  while(folders)
    list(POP_FRONT folders folder)
    get_property(below DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES)
    list(APPEND folders ${below})
    _hipify_note_folder("${folder}")
    _hipify_note_imported_targets("${folder}")
    get_property(targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
      _hipify_note_target("${target}")
      _hipify_note_listed_sources("${target}")
    endforeach()
  endwhile()
endfunction()

function(_hipify_note_folder folder)
  get_property(definitions DIRECTORY "${folder}" PROPERTY COMPILE_DEFINITIONS)
  _hipify_note(folder "${folder}" COMPILE_DEFINITIONS "${definitions}")
  set(
    variables
    CMAKE_CUDA_COMPILER_LOADED
    CMAKE_HIP_COMPILER_LOADED
    CMAKE_CXX_COMPILER_LOADED
    CMAKE_CUDA_FLAGS
    CMAKE_HIP_FLAGS
    CMAKE_CXX_FLAGS
    CMAKE_PREFIX_PATH
    HIPIFY_CUDA_VERSION
    HIPIFY_CUDA_ARCH
    HIPIFY_FAST_ATOMICS
    HIPIFY_WERROR
    HIPIFY_PERL
    HIPIFY_CCCL_DIR
    HIPIFY_TORCH_DIR
    Torch_DIR
    Torch_ROOT
    Python_EXECUTABLE
    Python3_EXECUTABLE
    PYTHON_EXECUTABLE
    _Python_EXECUTABLE
    _Python3_EXECUTABLE
  )
  string(TOUPPER "${CMAKE_BUILD_TYPE};${CMAKE_CONFIGURATION_TYPES}" configurations)
  foreach(each IN ITEMS ${configurations})
    list(APPEND variables CMAKE_CUDA_FLAGS_${each} CMAKE_HIP_FLAGS_${each} CMAKE_HIP_FLAGS_${each}_INIT)
  endforeach()
  foreach(variable IN LISTS variables)
    get_directory_property(value DIRECTORY "${folder}" DEFINITION ${variable})
    _hipify_note(folder "${folder}" ${variable} "${value}")
  endforeach()
endfunction()

function(_hipify_note_target target)
  set(
    keys
    SOURCES
    INCLUDE_DIRECTORIES
    COMPILE_DEFINITIONS
    COMPILE_FEATURES
    COMPILE_OPTIONS
    LINK_LIBRARIES
    LINK_OPTIONS
    LINK_DIRECTORIES
    PRECOMPILE_HEADERS
  )
  list(TRANSFORM keys PREPEND INTERFACE_ OUTPUT_VARIABLE interface)
  foreach(
    key
    IN
    ITEMS STANDARD STANDARD_REQUIRED EXTENSIONS VISIBILITY_PRESET COMPILER_LAUNCHER ARCHITECTURES
  )
    list(APPEND keys CUDA_${key} HIP_${key})
  endforeach()
  foreach(
    key
    IN
    LISTS keys interface
    ITEMS
      TYPE
      SOURCE_DIR
      BINARY_DIR
      SYSTEM
      INTERFACE_SYSTEM_INCLUDE_DIRECTORIES
      IMPORTED
      IMPORTED_LOCATION
      MANUALLY_ADDED_DEPENDENCIES
      COMPILE_FLAGS
      LINK_FLAGS
      LINKER_LANGUAGE
      CXX_STANDARD
      PRECOMPILE_HEADERS_REUSE_FROM
      DISABLE_PRECOMPILE_HEADERS
      CUDA_SEPARABLE_COMPILATION
      CUDA_RUNTIME_LIBRARY
      CUDA_RESOLVE_DEVICE_SYMBOLS
      CUDA_PTX_COMPILATION
      CUDA_CUBIN_COMPILATION
      CUDA_FATBIN_COMPILATION
      CUDA_OPTIX_COMPILATION
  )
    get_property(value TARGET "${target}" PROPERTY ${key})
    if(DEFINED value)
      _hipify_note(target "${target}" ${key} "${value}")
    endif()
  endforeach()
  _hipify_note_aliases("${target}")
endfunction()

function(_hipify_note_aliases target)
  get_property(own TARGET "${target}" PROPERTY LINK_LIBRARIES)
  get_property(passed TARGET "${target}" PROPERTY INTERFACE_LINK_LIBRARIES)
  string(REGEX MATCHALL "[A-Za-z0-9_.+-]+(::[A-Za-z0-9_.+-]+)*" words "${own};${passed}")
  foreach(word IN LISTS words)
    if(TARGET "${word}")
      get_property(aliased TARGET "${word}" PROPERTY ALIASED_TARGET)
      _hipify_note(alias "${word}" OF "${aliased}")
    endif()
  endforeach()
endfunction()

# An imported target may be visible in its own folder only. NVIDIA's and AMD's are known by their names.
function(_hipify_note_imported_targets folder)
  get_property(targets DIRECTORY "${folder}" PROPERTY IMPORTED_TARGETS)
  list(FILTER targets EXCLUDE REGEX "^(CUDA|hip|roc|hipify|hiprtc|hip-lang)::")
  foreach(target IN LISTS targets)
    if(TARGET "${target}")
      _hipify_note_target("${target}")
    endif()
  endforeach()
endfunction()

function(_hipify_note_listed_sources target)
  get_property(sets TARGET "${target}" PROPERTY HEADER_SETS)
  get_property(passed_sets TARGET "${target}" PROPERTY INTERFACE_HEADER_SETS)
  set(headers "")
  foreach(name IN LISTS sets passed_sets)
    get_property(files TARGET "${target}" PROPERTY HEADER_SET_${name})
    list(APPEND headers ${files})
  endforeach()
  _hipify_note(target "${target}" HEADERS "${headers}")
  get_property(sources TARGET "${target}" PROPERTY SOURCES)
  get_property(passed TARGET "${target}" PROPERTY INTERFACE_SOURCES)
  get_target_property(source_dir "${target}" SOURCE_DIR)
  get_target_property(binary_dir "${target}" BINARY_DIR)
  _hipify_note_sources("${source_dir}" "${binary_dir}" "${sources};${passed};${headers}")
endfunction()

# Notes the properties, as one folder sees them, of every file that a list can mean.
function(_hipify_note_sources source_dir binary_dir entries)
  foreach(entry IN LISTS entries)
    if(entry MATCHES "[<>]")
      string(REGEX MATCHALL "[^<>$:,]+\\.[A-Za-z+]+" entry "${entry}")
    endif()
    foreach(name IN LISTS entry)
      get_filename_component(path "${name}" ABSOLUTE BASE_DIR "${source_dir}")
      _hipify_note_source("${source_dir}" "${binary_dir}" "${path}")
      if(NOT EXISTS "${path}" AND NOT IS_ABSOLUTE "${name}")
        get_filename_component(path "${name}" ABSOLUTE BASE_DIR "${binary_dir}")
        _hipify_note_source("${source_dir}" "${binary_dir}" "${path}")
      endif()
    endforeach()
  endforeach()
endfunction()

function(_hipify_note_source source_dir binary_dir path)
  foreach(
    key
    IN
    ITEMS
      GENERATED
      LANGUAGE
      HEADER_FILE_ONLY
      COMPILE_DEFINITIONS
      COMPILE_FLAGS
      COMPILE_OPTIONS
      INCLUDE_DIRECTORIES
      OBJECT_DEPENDS
      SKIP_PRECOMPILE_HEADERS
      SKIP_UNITY_BUILD_INCLUSION
      UNITY_GROUP
  )
    get_source_file_property(value "${path}" DIRECTORY "${binary_dir}" ${key})
    if(NOT value MATCHES "^(NOTFOUND|0|)$")
      _hipify_note("source ${source_dir}" "${path}" ${key} "${value}")
      if(key STREQUAL "OBJECT_DEPENDS")
        _hipify_note_generated("${value}")
      endif()
    endif()
  endforeach()
endfunction()

# Whether any folder has a command for these files.
function(_hipify_note_generated paths)
  foreach(path IN LISTS paths)
    get_property(is_generated SOURCE "${path}" PROPERTY GENERATED)
    if(is_generated)
      _hipify_note("source " "${path}" GENERATED 1)
    endif()
  endforeach()
endfunction()
