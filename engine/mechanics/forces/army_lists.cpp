// Limits on the composition of an initial army list.

#include "engine/mechanics/forces/army_lists.hpp"

#include <limits>

#include "engine/framework/registry.hpp"
#include "engine/turn/membership.hpp"
#include "engine/turn/setup_keys.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

struct SlotLimits {
  int min_count = 0;
  int max_count = 0;
  FIELDPOST_RECORD("least", min_count, "most", max_count)
};

struct ListSettings {
  std::map<std::string, SlotLimits> force_chart;
  int initial_list_points = 0;
  FIELDPOST_RECORD("force_chart", force_chart, "first_list_points", initial_list_points)
};

struct UpgradesSetup {
  std::optional<int> points;  // the part of the force's cost that is wargear
  int line = 0;
  FIELDPOST_RECORD("upgrades", points)
};

void read_upgrades(const SetupContext& setup_context, PlayerId /*player_id*/, Force& force,
                   const UpgradesSetup& upgrades) {
  const int points = upgrades.points.value_or(0);
  if (points == 0) return;
  if (points < force.get_model_points(force.models)) return move_points_to_wargear(force, points);
  setup_context.deserializer.add_error(upgrades.line,
                                       {"upgrades-over-points"_msg, {{"force", force.name}, {"upgrades", points}}});
}

void check_initial_list(const ListSettings& settings, const Army& army, std::vector<Message>& errors) {
  for (const auto& limit : settings.force_chart) {
    const auto count =
        std::ranges::count_if(army.forces, [&](const Force& force) { return force.slot == limit.first; });
    if (count >= limit.second.min_count && count <= limit.second.max_count) continue;
    errors.push_back({"chart-broken"_msg,
                      {{"slot", limit.first},
                       {"count", count},
                       {"least", limit.second.min_count},
                       {"most", limit.second.max_count}}});
  }
  if (army.get_points() > settings.initial_list_points) {
    errors.push_back({"list-too-large"_msg, {{"points", army.get_points()}, {"most", settings.initial_list_points}}});
  }
  if (!std::ranges::any_of(army.forces, is_general)) errors.push_back({"list-without-general"_msg});
}

// Adds the list limits to `document`, for the invitation of a player who must send a list.
void describe_limits(const ListSettings& settings, const Tables& tables, Value& document) {
  add_message(document, "list_rules", {"list-rule-points"_msg, {{"most", settings.initial_list_points}}});
  for (const std::string& slot : tables.slots) {
    const auto limits = settings.force_chart.find(slot);
    if (limits == settings.force_chart.end()) continue;
    add_message(document, "list_rules",
                {"list-rule-slot"_msg,
                 {{"slot", slot}, {"least", limits->second.min_count}, {"most", limits->second.max_count}}});
  }
}

void check_generals(const Army& army, std::vector<Message>& errors) {
  if (std::ranges::count_if(army.forces, is_general) > 1) {
    errors.push_back({"two-generals"_msg});
  }
  for (const Force& force : army.forces) {
    if (is_character(force) && force.full_models != 1) {
      errors.push_back({"character-not-alone"_msg, {{"force", force.name}}});
    }
  }
}

}  // namespace

void move_points_to_wargear(Force& force, Points points) {
  force.add_models(0, -points);
  int& wargear_points = force.wargear["upgrades"];
  wargear_points = static_cast<int>(std::min<Points>(wargear_points + points, std::numeric_limits<int>::max()));
}

bool omits_character_wounds(const Rules& rules, const Order& order) {
  return tracks_character_wounds(rules) && !order.has_field("wounds") &&
         is_character({.traits = order.get_list("traits")});
}

std::optional<Message> CharacterLimit::find_violation(const Army& army) const {
  const auto count = std::ranges::count_if(army.forces, is_character);
  const Points max_count =
      std::max<Points>(army.get_points() / std::max(points_per_character, 1), characters_always_allowed);
  if (count <= max_count) return std::nullopt;
  return Message{
      "too-many-characters"_msg,
      {{"count", count}, {"most", max_count}, {"points", army.get_points()}, {"each", points_per_character}}};
}

namespace {

void declare_army_lists(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<ListSettings>();
  const auto& character_limit = builder.load_settings<CharacterLimit>();
  for (const auto& limit : settings.force_chart) {
    builder.require_setting(std::ranges::contains(builder->tables.slots, limit.first), "force_chart." + limit.first,
                            "setting-not-slot"_msg);
  }
  builder.get_hooks<SetupKeys>().force_keys.add_keys<UpgradesSetup>(read_upgrades);
  builder->army_checks.emplace_back(check_generals);
  builder->initial_list_checks.emplace_back([&](const Army& army, std::vector<Message>& errors) {
    check_initial_list(settings, army, errors);
    if (auto error = character_limit.find_violation(army)) errors.push_back(std::move(*error));
  });
  builder->rules.section_writers.emplace_back([&](const View& view, Value& document) {
    if (is_army_list_pending(view.army)) {
      describe_limits(settings, campaign.tables, document);
      if (tracks_character_wounds(campaign.rules)) add_message(document, "list_rules", {"list-rule-wounds"_msg});
    }
    const bool lacks_general = !view.army.forces.empty() && !std::ranges::any_of(view.army.forces, is_general);
    document.set("without_general", lacks_general);
    if (lacks_general) add_message(document, "warnings", {"warn-no-general"_msg});
  });
}

const Mechanic army_lists_mechanic("army_lists", declare_army_lists);

}  // namespace
int WargearAllowance::get_limit(const Force& force) const {
  return is_character(force) ? character_wargear_allowance : wargear_allowance;
}

}  // namespace fieldpost
