#include "engine/view/rules.hpp"

#include <stdexcept>

namespace fieldpost {

const OrderRule& Rules::get_order_rule(std::string_view verb) const {
  for (const OrderRule& candidate : orders) {
    if (candidate.verb.name == verb) return candidate;
  }
  throw std::logic_error("unknown verb in this campaign: " + std::string(verb));
}

std::string Rules::find_clause(const std::string& key, const Value& arguments) const {
  auto found = clauses.find(key);
  if (found == clauses.end() && arguments.find("field") != nullptr) {
    found = clauses.find(arguments["verb"].get_text() + "." + arguments["field"].get_text());
  }
  return found == clauses.end() ? std::string() : found->second;
}

}  // namespace fieldpost
