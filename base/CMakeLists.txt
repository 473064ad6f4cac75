fieldpost_layer(base LIBRARIES PkgConfig::ICU PkgConfig::YAML PkgConfig::ZIP)
