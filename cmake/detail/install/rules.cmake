# What an installed target needs beside its own files. hipify_cmake/install/ supplies it.
include_guard(GLOBAL)

function(_hipify_finish_installations project_file)
  get_property(backend GLOBAL PROPERTY HIPIFY_BACKEND)
  set_property(GLOBAL PROPERTY INSTALL_PARALLEL OFF) # One script has to see all installed files.
  install(
    CODE
      "set(_hipify_command [==[${backend};install;${project_file}]==])
  set(_hipify_top_script \"\${CMAKE_CURRENT_LIST_FILE}\")
  include([==[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/after_install.cmake]==])"
    ALL_COMPONENTS
  )
endfunction()
