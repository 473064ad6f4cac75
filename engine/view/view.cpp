#include "engine/view/view.hpp"

namespace fieldpost {
namespace {

template <class ForceType>
ForceType& require_force(ForceType* force, std::string_view name) {
  if (force == nullptr) reject_order("force-gone"_msg, {{"force", name}});
  return *force;
}

}  // namespace

Force& View::get_force(std::string_view force_name) { return require_force(army.find_force(force_name), force_name); }

const Force& View::get_force(std::string_view force_name) const {
  return require_force(army.find_force(force_name), force_name);
}

}  // namespace fieldpost
