// A march with hardships costs a percentage of a banner's points. Its owner selects the models that are lost.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/framework/standing_orders.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/mechanics/movement/marches/marches.hpp"

namespace fieldpost {
namespace {

struct MarchLossSettings {
  std::map<std::string, int> march_loss_percent;  // by hardship
  Duration march_loss_time;
  FIELDPOST_RECORD("march_loss_percent", march_loss_percent, "march_loss_time", march_loss_time)
};

// For a banner, the points due; for a unit, the number of models that its owner selected.
struct MarchLoss {
  static constexpr std::string_view storage_key = "march_toll";
  Points amount = 0;
  FIELDPOST_RECORD("amount", amount)
};

Points get_march_loss(const Force& force) { return force.state.get<MarchLoss>().amount; }

Value get_loss_arguments(const MarchLossSettings& settings, const Force& banner, std::vector<std::string> hardships) {
  std::erase_if(hardships, [&](const auto& name) { return !settings.march_loss_percent.contains(name); });
  int percent = 0;
  for (const std::string& name : hardships) percent += settings.march_loss_percent.at(name);
  percent = std::min(percent, 100);
  return {{"force", banner.name},
          {"why", join(hardships, ", ")},
          {"percent", percent},
          {"points", (banner.get_points() * percent + 99) / 100}};
}

// Returns the points by which the loss of `model_count` models reduces `unit`.
Points get_lost_points(const Force& unit, Points model_count) {
  return unit.get_model_points(unit.models) - unit.get_model_points(unit.models - model_count);
}

Points sum_selected_points(const Force& banner) {
  Points selected_points = 0;
  for (const Force& unit : banner.units)
    selected_points += get_lost_points(unit, std::min<Points>(get_march_loss(unit), unit.models));
  return selected_points;
}

// Returns the units of `banner` in loss order: core units, then other units, then characters, each cheapest first.
std::vector<Force*> sort_by_loss_priority(const RosterSettings& settings, Force& banner) {
  std::vector<Force*> units;
  for (Force& unit : banner.units) {
    if (unit.get_model_points(unit.models) > 0) units.push_back(&unit);
  }
  std::ranges::sort(units, {}, [&](const Force* unit) {
    return std::tuple(settings.get_kind(*unit).is_character, count_units(settings, {unit}).core == 0,
                      unit->get_model_points(max_number), unit->name);
  });
  return units;
}

Points count_models_for_points(Points points, const Force& unit) {
  const auto counts = std::views::iota(0, unit.models);
  return std::ranges::partition_point(counts, [&](int count) { return get_lost_points(unit, count) < points; }) -
         counts.begin();
}

void ask_for_losses(TurnContext& turn, PlayerId player_id, Force& banner) {
  const Points points_due = get_march_loss(banner);
  Question question{.kind = "stragglers",
                    .subject = banner.name,
                    .prompt = {"asks-stragglers"_msg, {{"force", banner.name}, {"points", points_due}}},
                    .on_timeout = {"silence-stragglers"_msg}};
  for (const Force* unit : sort_by_loss_priority(turn.campaign.get_settings<RosterSettings>(), banner)) {
    if (question.sample_answers.empty() && unit->get_points() >= points_due) {
      question.sample_answers.push_back(
          make_order("lose", unit->name, {{"models", count_models_for_points(points_due, *unit)}}));
    }
  }
  turn.set_question_open(player_id, sum_selected_points(banner) < points_due, std::move(question));
}

Message select_losses(const PublicState& public_state, Army& army, const Order& order) {
  Force& banner = require_parent_banner(army, order.subject);
  Force& unit = *find_by(banner.units, &Force::name, order.subject);
  if (public_state.orders_closed && get_march_loss(banner) == 0)
    reject_order("no-stragglers-owed"_msg, {{"force", banner.name}, {"unit", unit.name}});
  if (order.get_number("models") > unit.models)
    reject_order("more-than-it-had"_msg, {{"force", unit.name}, {"models", unit.models}});
  unit.state.get_mutable<MarchLoss>().amount = order.get_number("models");
  return {"stragglers-picked"_msg,
          {{"force", banner.name},
           {"picked", sum_selected_points(banner)},
           {"owed", get_march_loss(banner)},
           {"short", std::max<Points>(get_march_loss(banner) - sum_selected_points(banner), 0)}}};
}

void compute_march_losses(const MarchLossSettings& settings, TurnContext& turn) {
  for (const PlayerId player_id : turn.world.get_active_players()) {
    for (Force& banner : turn.get_army(player_id).forces) {
      const Value arguments =
          get_loss_arguments(settings, banner, std::exchange(banner.state.get_mutable<March>().hardships, {}));
      if (arguments["points"].get_number() == 0) continue;
      banner.state.get_mutable<MarchLoss>().amount = arguments["points"].get_number();
      turn.record_event(player_id, {"march-toll"_msg, arguments});
      ask_for_losses(turn, player_id, banner);
    }
  }
  if (has_question(turn.world, [](const Question& question) { return question.kind == "stragglers"; }))
    turn.wait_for_answers({"phase-stragglers"_msg}, turn.input.now + settings.march_loss_time);
}

// Removes the owner's selections as far as needed, then default selections for the remainder.
void apply_march_losses(TurnContext& turn, PlayerId player_id, Force& banner) {
  Points points_due = std::exchange(banner.state.get_mutable<MarchLoss>().amount, 0);
  const auto units = sort_by_loss_priority(turn.campaign.get_settings<RosterSettings>(), banner);
  std::map<std::string, Points> lost_models;
  const auto remove_models = [&](Force& unit, Points max_models) {
    const Points models = std::min(count_models_for_points(points_due, unit), max_models);
    if (models > 0) lost_models[unit.name] += models;
    points_due -= get_lost_points(unit, models);
    unit.models -= static_cast<int>(models);
  };
  // Most expensive first, so that any surplus selections are the cheap ones.
  for (auto unit = units.rbegin(); unit != units.rend(); ++unit) remove_models(**unit, get_march_loss(**unit));
  for (Force* unit : units) remove_models(*unit, unit->models);
  for (Force& unit : banner.units) unit.state.get_mutable<MarchLoss>().amount = 0;
  for (const auto& [unit, models] : lost_models)
    turn.record_event(player_id, {"stragglers-lost"_msg, {{"force", banner.name}, {"unit", unit}, {"models", models}}});
  if (!lost_models.empty()) std::erase_if(banner.units, [](const Force& unit) { return unit.models == 0; });
}

std::vector<Message> handle_selection_timeout(TurnContext& turn, PlayerId player_id, const Question& question) {
  if (turn.find_exemption(player_id, question.kind, question.subject) != nullptr)
    turn.record_event(referee, {"log-stragglers"_msg, {{"player", turn.get_player_name(player_id)}}});
  return {{"stragglers-by-default"_msg, {{"force", question.subject}}}};
}

void declare_march_casualties(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<MarchLossSettings>();
  builder.deferred_actions.emplace_back([&] {
    for (const auto& [hardship, percent] : settings.march_loss_percent) {
      // A setup that drops a season cannot remove its key, and sets it to 0.
      if (percent == 0) continue;
      builder.require_one_of(builder.get_hooks<MarchHooks>().hardship_names, hardship, "march_loss_percent");
    }
  });
  builder.add_order(
      {.verb = {"lose", field::make_name("", "unit"), {field::make_number("models")}},
       .effect = OrderRule::Effect::immediate,
       .stage = stage::detailing,
       .conflict_group = "lose",
       .bot_probability_percent = 1,
       .dry_run_order = [](View& view, Order& order) { return select_losses(*view.public_state, view.army, order); }},
      [](TurnContext& turn, PlayerId player_id, const Order& order) {
        select_losses(turn.world.public_state, turn.get_army(player_id), order);
        ask_for_losses(turn, player_id, require_parent_banner(turn.get_army(player_id), order.subject));
      });
  builder->question_rules["stragglers"] = {.on_timeout = handle_selection_timeout};
  builder->steps["hardships"] = [&](TurnContext& turn) { compute_march_losses(settings, turn); };
  builder->steps["march_casualties"] = [](TurnContext& turn) {
    for (const PlayerId player_id : turn.world.get_active_players()) {
      for (Force& banner : turn.get_army(player_id).forces) apply_march_losses(turn, player_id, banner);
    }
  };
  builder.get_hooks<MarchHooks>().preview_hooks.emplace_back(
      [&](const Force& banner, const std::vector<std::string>& hardships, Message& message) {
        const Value arguments = get_loss_arguments(settings, banner, hardships);
        if (arguments["points"].get_number() > 0)
          message.arguments.set("toll", make_message_argument({"march-will-cost"_msg, arguments}));
      });
}

const Mechanic march_casualties_mechanic("march_casualties", declare_march_casualties, {"marches"});

}  // namespace
}  // namespace fieldpost
