# This layer and those that render with it get a View. They cannot include World, in engine_turn.
fieldpost_layer(daemon/templating USES engine_view LIBRARIES ${CCTZ_LIBRARY})

file(GLOB_RECURSE embedded_files CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/campaigns/* ${PROJECT_SOURCE_DIR}/data/* ${PROJECT_SOURCE_DIR}/templates/*)
add_executable(embed ${PROJECT_SOURCE_DIR}/cmake/embed.cpp)
target_link_libraries(embed PRIVATE base fieldpost_warnings)
add_custom_command(OUTPUT embedded_files.cpp
  COMMAND embed ${PROJECT_SOURCE_DIR} embedded_files.cpp
  DEPENDS embed ${embedded_files})
target_sources(daemon_templating PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
