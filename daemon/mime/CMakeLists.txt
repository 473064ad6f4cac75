fieldpost_layer(daemon/mime
  USES daemon_platform parser
  LIBRARIES PkgConfig::GMIME PkgConfig::GUMBO PkgConfig::ICU PkgConfig::YTNEF)
