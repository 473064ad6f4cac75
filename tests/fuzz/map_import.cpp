#include <cstdint>
#include <cstdlib>

#include "daemon/map_import/map_conversion.hpp"

// Any bytes are imported or rejected, and every feature is inside the grid. What follows a NUL is
// the external tileset.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace fieldpost;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  try {
    const ImportedMap map =
        import_map(bytes, [&](const std::string&) { return std::string(bytes.substr(bytes.find('\0') + 1)); });
    for (const MapFeature& feature : map.features) {
      if (!map.contains(feature.cell)) std::abort();
    }
    convert_map(map, {{"open", "woods", "urban"}, "open"});
  } catch (const ValidationError&) {
    return 0;
  }
  return 0;
}
