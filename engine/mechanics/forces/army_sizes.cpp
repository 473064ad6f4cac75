#include "engine/mechanics/forces/army_sizes.hpp"

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/forces/detachments.hpp"
#include "engine/mechanics/forces/heroes/named_heroes.hpp"
#include "engine/turn/setup_keys.hpp"

namespace fieldpost {

int count_full_armies(const ArmySizes& sizes, const Army& army) {
  std::map<std::string, Points> points_by_army;
  for (const Force& force : army.forces) points_by_army[get_parent_army(force)] += force.get_points();
  return static_cast<int>(
      std::ranges::count_if(points_by_army, [&](const auto& entry) { return entry.second >= sizes.full_army_points; }));
}

namespace {

bool is_army_leader(const Force& force) { return force.has_trait(hero_trait) || force.has_trait(captain_trait); }

void validate_army_sizes(const ArmySizes& sizes, const Army& army, std::vector<Message>& errors) {
  for (const Force& force : army.forces) {
    if (force.models > 1 || force.cost < 1 || force.cost > sizes.full_army_points || is_army_leader(force))
      errors.push_back({"army-misshapen"_msg, {{"force", force.name}, {"most", sizes.full_army_points}}});
    for (const Force& unit : force.units) {
      if (unit.models > 1 || unit.cost != 0 || unit.has_trait(hero_trait) == unit.has_trait(captain_trait))
        errors.push_back({"leader-misshapen"_msg, {{"unit", unit.name}}});
    }
  }
  if (count_full_armies(sizes, army) > sizes.max_full_armies) {
    errors.push_back({"too-many-full-armies"_msg, {{"most", sizes.max_full_armies}, {"full", sizes.full_army_points}}});
  }
}

void validate_first_armies(const ArmySizes& sizes, const Army& army, std::vector<Message>& errors) {
  std::vector<int> size_limits = sizes.first_army_limits;
  auto listed_sizes = army.forces | std::views::transform(&Force::cost) | std::ranges::to<std::vector>();
  std::ranges::sort(size_limits, std::greater<>());
  std::ranges::sort(listed_sizes, std::greater<>());
  if (listed_sizes.size() <= size_limits.size() &&
      std::equal(listed_sizes.begin(), listed_sizes.end(), size_limits.begin(), std::less_equal<>()))
    return;
  std::vector<std::string> formatted_limits;
  for (const int size : size_limits) formatted_limits.push_back(std::to_string(size));
  errors.push_back({"first-armies-too-large"_msg, {{"sizes", join(formatted_limits, ", ")}}});
}

void describe_army(const Force& force, Value& document) {
  if (is_army_leader(force)) {
    document.set("strength",
                 make_message_argument({force.has_trait(hero_trait) ? "is-a-hero"_msg : "is-a-captain"_msg}));
    return;
  }
  const bool is_detachment = get_parent_army(force) != force.name;
  document.set("strength", make_message_argument({"army-points"_msg, {{"points", force.cost}}}));
  document.set("stance", make_message_argument({"army-stance"_msg,
                                                {{"unplaced", force.location == no_place},
                                                 {"parent", is_detachment ? get_parent_army(force) : ""},
                                                 {"reduced", force.state.get<ReducedArmy>().is_reduced}}}));
}

void declare_army_sizes(CampaignBuilder& builder) {
  const auto& sizes = builder.load_settings<ArmySizes>();
  builder.require_setting(
      !std::ranges::any_of(sizes.first_army_limits, [&](int size) { return size > sizes.full_army_points; }),
      "first_armies", "setting-over-full-army"_msg);
  builder.require_one_of(builder->tables.traits, captain_trait, "traits");
  builder->army_checks.emplace_back(
      [&](const Army& army, std::vector<Message>& errors) { validate_army_sizes(sizes, army, errors); });
  builder->initial_list_checks.emplace_back(
      [&](const Army& army, std::vector<Message>& errors) { validate_first_armies(sizes, army, errors); });
  builder.get_hooks<SetupKeys>().force_keys.add_keys<ReducedArmy>(
      [](const SetupContext&, PlayerId, Force& force, const ReducedArmy& parsed_state) {
        force.state.get_mutable<ReducedArmy>() = parsed_state;
      });
  builder->rules.force_detail_writers.emplace_back(describe_army);
}

const Mechanic army_sizes_mechanic("army_sizes", declare_army_sizes, {"named_heroes"});

}  // namespace
}  // namespace fieldpost
