#include "daemon/config/providers.hpp"

#include "base/containers.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/templating/embedded_files.hpp"
#include "engine/model/deserializer.hpp"

namespace fieldpost {

const std::map<std::string, Provider>& get_providers() {
  static const auto cached_providers = [] {
    std::map<std::string, Provider> providers_by_name;
    Deserializer deserializer;
    deserializer.read_value(read_document(get_embedded_files().at("data/providers.yaml")), "providers",
                            providers_by_name);
    deserializer.throw_if_errors();
    return providers_by_name;
  }();
  return cached_providers;
}

const Provider* find_provider(const std::string& address) {
  const std::string domain = mail::to_lower_case(mail::slice_after(address, "@"));
  for (const auto& entry : get_providers()) {
    if (std::ranges::contains(entry.second.domains, domain)) return &entry.second;
  }
  return nullptr;
}

}  // namespace fieldpost
