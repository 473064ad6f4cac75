fieldpost_layer(roster USES base LIBRARIES PkgConfig::PUGIXML nlohmann_json::nlohmann_json)
