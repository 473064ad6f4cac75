# Mail servers, mail clients and processes for any suite. It needs no test framework.
find_library(MIMETIC_LIBRARY mimetic REQUIRED)

add_library(test_mail_support STATIC
  client_formats.cpp helper_script.cpp mail_host.cpp mock_server.cpp process.cpp sent_mail.cpp
  temp_directory.cpp)
target_include_directories(test_mail_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_compile_definitions(test_mail_support PRIVATE SUPPORT_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(test_mail_support
  PUBLIC daemon_transport PRIVATE fieldpost_warnings ${MIMETIC_LIBRARY})

# A fixture that runs the real program.
add_library(test_daemon_fixture STATIC daemon_fixture.cpp)
target_compile_definitions(test_daemon_fixture PUBLIC FIELDPOST_PROGRAM="$<TARGET_FILE:fieldpost>")
target_link_libraries(test_daemon_fixture PUBLIC test_mail_support PRIVATE fieldpost_warnings ${CCTZ_LIBRARY})
add_dependencies(test_daemon_fixture fieldpost)

add_library(test_workbook_writer STATIC workbook_writer.cpp)
target_include_directories(test_workbook_writer PUBLIC ${CMAKE_CURRENT_SOURCE_DIR}/..)
target_link_libraries(test_workbook_writer PRIVATE fieldpost_warnings PkgConfig::ZIP)
