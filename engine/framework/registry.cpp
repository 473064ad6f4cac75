#include "engine/framework/registry.hpp"

namespace fieldpost {

namespace {

std::map<std::string, const Mechanic*>& get_mutable_registry() {
  static std::map<std::string, const Mechanic*> registry;
  return registry;
}

}  // namespace

Mechanic::Mechanic(const char* name, void (*declare_function)(CampaignBuilder&), std::vector<std::string> dependencies)
    : declare(declare_function), required_mechanics(std::move(dependencies)) {
  get_mutable_registry().emplace(name, this);
}

const std::map<std::string, const Mechanic*>& get_mechanic_registry() { return get_mutable_registry(); }

}  // namespace fieldpost
