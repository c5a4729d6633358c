include_guard(GLOBAL)

# hipify_sources(<target>
#                [SOURCES <file>...] [GLOB <pattern>...] [EXCLUDE <pattern>...] [BASE_DIR <dir>]
#                [INCLUDE_DIRS <dir>...] [OVERRIDES <pattern>...] [OVERRIDE_DIR <dir>...] [OUTPUT_DIR <dir>]
#                [RULES <file>...] [HOOKS <file>...] [LIBRARIES <name>...]
#                [BLAS hipblas|rocblas] [WARP_SIZE 32|NATIVE] [PROFILE torch] [ENGINE builtin|perl])
#
# Adds translated sources to a target that exists. Calls in one folder that differ only in SOURCES, GLOB,
# INCLUDE_DIRS and LIBRARIES share one tree. The target `<target>_hipify` generates it without compiling it.
function(hipify_sources target)
  _hipify_require_own_target(hipify_sources "${target}")
  _hipify_record_call(hipify_sources "${target}" "${ARGN}")
endfunction()
