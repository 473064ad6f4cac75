// Validates a nation's starting list, from its setup or by mail.

#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/turn/campaign_builder.hpp"
#include "engine/turn/membership.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

// The budget for a pending starting list. Income received meanwhile does not reduce it.
struct StartingBudget {
  static constexpr std::string_view storage_key = "starting_purse";
  std::optional<Points> points;
  FIELDPOST_RECORD("points", points)
};

Points get_budget(const RosterSettings& settings, const Army& army) {
  return army.state.get<StartingBudget>().points.value_or(settings.starting_points - army.treasury);
}

// A single banner may be of any size. Multiple banners must each be a valid result of a split.
void validate_first_banners(const RosterSettings& settings, const Army& army, std::vector<Message>& errors) {
  const bool has_multiple_banners = std::ranges::count_if(army.forces, std::not_fn(is_loose_unit)) > 1;
  for (const Force& banner : army.forces) {
    if (is_loose_unit(banner)) continue;
    if (banner.units.empty() && (banner.models > 1 || banner.type != settings.force_type)) {
      append_unique(errors, Message{"costs-nothing"_msg});
    } else if (has_multiple_banners &&
               (banner.get_points() < settings.new_banner_points || !has_character(settings, banner))) {
      append_unique(errors, Message{"first-banners-too-small"_msg, {{"least", settings.new_banner_points}}});
    }
  }
}

// Validates each unit as if it were added last, and reports each distinct error once.
void validate_starting_list(const Campaign& campaign, const Army& army, std::vector<Message>& errors) {
  const auto& settings = campaign.get_settings<RosterSettings>();
  const Points budget = get_budget(settings, army);
  if (army.get_points() > budget)
    errors.push_back({"list-too-large"_msg, {{"points", army.get_points()}, {"most", budget}}});
  validate_first_banners(settings, army, errors);
  for (const Message& error : get_chart_errors(settings, get_all_units(army))) append_unique(errors, error);
  for (const Force* unit : get_all_units(army)) {
    for (const Message& error : get_unit_errors(campaign, army, *unit)) append_unique(errors, error);
  }
}

void update_budget(const RosterSettings& settings, Army& army) {
  if (is_army_list_pending(army)) {
    const Points budget = get_budget(settings, army);
    army.state.get_mutable<StartingBudget>().points = budget;
  } else if (army.state.get<StartingBudget>().points) {
    army.treasury += std::max<Points>(get_budget(settings, army) - army.get_points(), 0);
    army.state.get_mutable<StartingBudget>().points.reset();
    if (army.forces.size() == 1) convert_to_banner(army.forces.front());
  }
}

void describe_starting_list(const RosterSettings& settings, const View& view, Value& document) {
  if (!is_army_list_pending(view.army)) return;
  const Points budget = get_budget(settings, view.army);
  const UnitCounts allowed_counts = get_allowed_counts(settings, budget);
  add_message(document, "list_rules", {"list-rule-purse"_msg, {{"most", budget}}});
  add_message(document, "list_rules",
              {"list-rule-chart"_msg,
               {{"core", allowed_counts.core},
                {"special", allowed_counts.special},
                {"rare", allowed_counts.rare},
                {"characters", allowed_counts.characters},
                {"lords", allowed_counts.lords}}});
  add_message(document, "list_rules", {"list-rule-banner"_msg});
}

}  // namespace

void declare_starting_lists(CampaignBuilder& builder) {
  const Campaign& campaign = builder.get_campaign();
  const auto& settings = builder.load_settings<RosterSettings>();
  builder->initial_list_checks.emplace_back(
      [&](const Army& army, std::vector<Message>& errors) { validate_starting_list(campaign, army, errors); });
  builder.get_hooks<RosterHooks>().on_roster_update.emplace_back(
      [&](TurnContext& turn, PlayerId player_id) { update_budget(settings, turn.get_army(player_id)); });
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { describe_starting_list(settings, view, document); });
}

}  // namespace fieldpost
