fieldpost_tests(recovery test_daemon_fixture daemon_store PkgConfig::SQLITE)
target_compile_definitions(recovery_tests PRIVATE FAULT_SHIM="$<TARGET_FILE:fault_shim>")
add_dependencies(recovery_tests fault_shim)
