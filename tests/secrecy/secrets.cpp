#include "secrets.hpp"

namespace fieldpost::test {
namespace {

std::map<std::string, SecrecySpec>& get_registry() {
  static std::map<std::string, SecrecySpec> registry;
  return registry;
}

}  // namespace

bool is_addressed_to_others(const std::string& line) { return line.starts_with("tell") || line.starts_with("story"); }

SpecRegistration::SpecRegistration(SecrecySpec (*make_spec)()) {
  const SecrecySpec spec = make_spec();
  get_registry()[spec.campaign] = spec;
}

const std::map<std::string, SecrecySpec>& get_secrecy_specs() { return get_registry(); }

}  // namespace fieldpost::test
