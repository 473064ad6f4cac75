# Fails if a C++ file under `directory` has an #include "..." that is found neither beside it nor in
# `include_roots`. Layers.cmake sets both variables.

file(GLOB_RECURSE files ${directory}/*.cpp ${directory}/*.hpp)
foreach(file ${files})
  cmake_path(GET file PARENT_PATH parent)
  file(STRINGS ${file} lines REGEX "^#include \"")
  foreach(line ${lines})
    string(REGEX REPLACE "^#include \"([^\"]+)\".*" "\\1" header "${line}")
    unset(path)
    find_file(path ${header} PATHS ${parent} ${include_roots} NO_DEFAULT_PATH NO_CACHE)
    if(NOT path)
      message(SEND_ERROR "${file} includes ${header}, whose layer is not among its USES.")
    endif()
  endforeach()
endforeach()
