fieldpost_tests(install test_daemon_fixture)
target_compile_definitions(install_tests PRIVATE FIELDPOST_BUILD_DIR="${PROJECT_BINARY_DIR}")
fieldpost_add_root_tests(install)
