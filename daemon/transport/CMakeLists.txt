fieldpost_layer(daemon/transport USES daemon_mime LIBRARIES PkgConfig::CURL PkgConfig::SODIUM)
