fieldpost_layer(daemon/map_image
  USES daemon_templating
  LIBRARIES PkgConfig::EXIF PkgConfig::PANGOCAIRO PkgConfig::PNG PkgConfig::TURBOJPEG PkgConfig::WEBP)
