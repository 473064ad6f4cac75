fieldpost_layer(parser USES base LIBRARIES PkgConfig::ICU)

# The default thesaurus is compiled in, as a string literal.
set(wording_path ${PROJECT_SOURCE_DIR}/data/wording.yaml)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${wording_path})
file(READ ${wording_path} wording)
file(CONFIGURE OUTPUT default_wording.cpp @ONLY CONTENT [=[
#include "parser/free_text/thesaurus.hpp"

std::string_view fieldpost::free_text::get_default_wording() { return R"yaml(@wording@)yaml"; }
]=])
target_sources(parser PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/default_wording.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/default_wording.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
