# Stops the configuration unless the compiler is GCC 16 or later, or Clang 22 or later (for the
# fuzzers) with that GCC's standard library.

set(minimum_version_GNU 16)
set(minimum_version_Clang 22)
set(minimum_version ${minimum_version_${CMAKE_CXX_COMPILER_ID}})
if(NOT minimum_version OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS minimum_version)
  message(FATAL_ERROR
    "fieldpost needs GCC 16 or later, but ${CMAKE_CXX_COMPILER} is ${CMAKE_CXX_COMPILER_ID} "
    "${CMAKE_CXX_COMPILER_VERSION}. Install GCC 16 (see docs/install.md), set CXX to its g++, and "
    "delete ${PROJECT_BINARY_DIR}.")
endif()

include(CheckCXXSourceCompiles)
check_cxx_source_compiles("
  #include <version>
  static_assert(_GLIBCXX_RELEASE >= 16);
  int main() {}" FIELDPOST_HAS_LIBSTDCXX_16)
if(NOT FIELDPOST_HAS_LIBSTDCXX_16)
  message(FATAL_ERROR
    "fieldpost needs the standard library of GCC 16 or later, which ${CMAKE_CXX_COMPILER} does not "
    "use. Give Clang the option --gcc-install-dir, and delete ${PROJECT_BINARY_DIR}.")
endif()
