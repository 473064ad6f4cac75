add_subdirectory(platform)
add_subdirectory(mime)
add_subdirectory(transport)
add_subdirectory(templating)
add_subdirectory(map_image)
add_subdirectory(presentation)
add_subdirectory(mail_format)

fieldpost_layer(daemon/store
  USES engine_turn
  LIBRARIES PkgConfig::MSGPACK PkgConfig::SQLITE PkgConfig::ZSTD)

fieldpost_layer(daemon/config USES daemon_store daemon_templating daemon_transport)

fieldpost_layer(daemon/games USES daemon_config daemon_mail_format engine_loader roster)

fieldpost_layer(daemon/authorization USES daemon_games)

# Neither of these uses the other, so a command handler cannot queue mail.
fieldpost_layer(daemon/commands USES daemon_authorization)
fieldpost_layer(daemon/notifications USES daemon_authorization LIBRARIES Threads::Threads)

fieldpost_layer(daemon/game_service USES daemon_commands daemon_notifications daemon_tables)

fieldpost_layer(daemon/mail_gateway USES daemon_game_service LIBRARIES PkgConfig::SYSTEMD)

fieldpost_layer(daemon/service
  USES daemon_mail_gateway
  LIBRARIES PkgConfig::SYSTEMD Threads::Threads)

fieldpost_layer(daemon/admin USES daemon_mail_gateway)

fieldpost_layer(daemon/site USES daemon_games)

fieldpost_layer(daemon/tables USES daemon_mime engine_model LIBRARIES ${CSV_LIBRARY} PkgConfig::PUGIXML)

fieldpost_layer(daemon/map_import
  USES engine_model
  LIBRARIES PkgConfig::GLIB PkgConfig::PUGIXML PkgConfig::ZLIB PkgConfig::ZSTD)

fieldpost_layer(daemon/setup USES daemon_game_service daemon_map_import daemon_tables LIBRARIES PkgConfig::YAML)

fieldpost_layer(daemon/simulation USES daemon_service daemon_setup engine_simulation)

fieldpost_layer(daemon/cli
  USES daemon_admin daemon_simulation daemon_site
  LIBRARIES Boost::program_options)

add_executable(fieldpost main.cpp)
target_link_libraries(fieldpost PRIVATE daemon_cli fieldpost_warnings)
set_target_properties(fieldpost PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
