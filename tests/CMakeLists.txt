find_package(Catch2 REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)

set(skip_status 77)
add_library(test_main STATIC support/main.cpp)
target_include_directories(test_main PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_main PUBLIC Catch2::Catch2 fieldpost_warnings)
target_compile_definitions(test_main
  PUBLIC FIELDPOST_SOURCE_DIR="${PROJECT_SOURCE_DIR}" PRIVATE FIELDPOST_SKIP_STATUS=${skip_status})
# Optimising Catch2's macros takes longer than running them.
target_compile_options(test_main PUBLIC -O0)

# Builds the calling directory's sources as the program NAME_tests.
function(fieldpost_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  fieldpost_set_unity_groups(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_main ${ARGN})
  add_test(NAME ${name} COMMAND ${name}_tests ~[root])
endfunction()

# Runs the cases of NAME_tests that are tagged [root] as a separate test, which CTest reports as
# skipped if they call skip_test().
function(fieldpost_add_root_tests name)
  add_test(NAME ${name}.root COMMAND ${name}_tests [root])
  set_tests_properties(${name}.root PROPERTIES SKIP_RETURN_CODE ${skip_status})
endfunction()

file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH directory)
  add_subdirectory(${directory})
endforeach()
