# Each source is one libFuzzer target, fuzz_NAME. Without FIELDPOST_FUZZ (see scripts/fuzz) it is
# only declared, so that lint knows how it is compiled.
option(FIELDPOST_FUZZ "Link the fuzzers; needs Clang" OFF)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source ${sources})
  cmake_path(GET source STEM name)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(fuzz_${name} PRIVATE
    parser roster daemon_map_import daemon_tables daemon_transport test_workbook_writer fieldpost_warnings)
  if(FIELDPOST_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  endif()
endforeach()
