fieldpost_layer(daemon/platform
  USES base
  LIBRARIES PkgConfig::SODIUM PkgConfig::SYSTEMD spdlog::spdlog Threads::Threads)
target_compile_definitions(daemon_platform PUBLIC FIELDPOST_VERSION="${PROJECT_VERSION}")
