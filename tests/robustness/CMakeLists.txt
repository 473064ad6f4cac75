add_library(fault_shim MODULE shim/shim.cpp)
target_compile_options(fault_shim PRIVATE -fno-sanitize=all)
target_link_options(fault_shim PRIVATE -fno-sanitize=all)
target_link_libraries(fault_shim PRIVATE fieldpost_warnings ${CMAKE_DL_LIBS})

fieldpost_tests(robustness test_daemon_fixture daemon_store)
target_compile_definitions(robustness_tests PRIVATE FAULT_SHIM="$<TARGET_FILE:fault_shim>")
add_dependencies(robustness_tests fault_shim)
