cmake_minimum_required(VERSION 4.4)
project(fieldpost VERSION 0.2.2 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
option(FIELDPOST_TESTS "Build the tests" ON)

include(cmake/Toolchain.cmake)
include(cmake/Layers.cmake)
include(cmake/Libraries.cmake)

add_subdirectory(base)
add_subdirectory(parser)
add_subdirectory(roster)
add_subdirectory(engine)
add_subdirectory(daemon)
include(cmake/Install.cmake)
if(FIELDPOST_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

file(GLOB_RECURSE checked_files CONFIGURE_DEPENDS
  base/*.?pp roster/*.?pp parser/*.?pp engine/*.?pp daemon/*.?pp templates/phrases/*)
add_executable(check_keys cmake/check_keys.cpp)
target_link_libraries(check_keys PRIVATE fieldpost_warnings)
add_custom_command(OUTPUT keys.stamp COMMAND check_keys ${PROJECT_SOURCE_DIR} keys.stamp
  DEPENDS check_keys ${checked_files})
add_custom_target(checked_keys DEPENDS keys.stamp)
add_dependencies(fieldpost checked_keys)
