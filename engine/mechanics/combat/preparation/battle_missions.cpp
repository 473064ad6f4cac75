// Derives the mission, attacker and defender from the sides' styles and ratings.

#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/rules/styles.hpp"

namespace fieldpost {
namespace {

struct MissionSettings {
  // Mission names, indexed by the more aggressive style and then by the other style.
  std::map<std::string, std::map<std::string, std::string>> missions;
  std::vector<std::string> reversed_missions;
  int commanding_rating_lead = 0;
  std::string commanding_mission;
  Duration mission_ruling_time;
  FIELDPOST_RECORD("missions", missions, "missions_that_the_cautious_attack", reversed_missions,
                   "commanding_rating_lead", commanding_rating_lead, "commanding_mission", commanding_mission,
                   "mission_ruling_time", mission_ruling_time)
};

void rate_side(const Styles& styles, const TurnContext& turn, const Battle& battle, Side& side) {
  std::vector<const Force*> all_forces;
  std::vector<const Force*> mobile_forces;
  for (const Troop& troop : side.troops) {
    all_forces.push_back(&troop.force);
    if (!turn.campaign.tables.get_unit_type(troop.force).is_summoned) mobile_forces.push_back(&troop.force);
  }
  side.style = styles.get_dominant_style(turn, battle.name + " " + turn.get_player_name(side.player), mobile_forces);
  side.rating = styles.get_rating(turn.get_army(side.player).faction, all_forces);
}

// Returns the present sides, most aggressive first. Ties go to the higher roll plus rating.
std::vector<const Side*> rank_by_aggression(const Styles& styles, const TurnContext& turn, const Battle& battle) {
  std::map<int, std::vector<const Side*>, std::greater<>> sides_by_aggression;
  for (const Side& side : battle.sides) {
    if (!side.is_absent) sides_by_aggression[styles.get_aggression(side.style)].push_back(&side);
  }
  std::vector<const Side*> ranked_sides;
  for (auto& level : sides_by_aggression) {
    for (std::vector<const Side*>& tied_sides = level.second; !tied_sides.empty();) {
      std::vector<std::string> names;
      std::vector<int> ratings;
      for (const Side* side : tied_sides) {
        names.push_back(turn.get_player_name(side->player));
        ratings.push_back(side->rating);
      }
      ranked_sides.push_back(tied_sides[turn.pick_by_roll("attack " + battle.name, names, ratings)]);
      std::erase(tied_sides, ranked_sides.back());
    }
  }
  return ranked_sides;
}

void choose_mission(const MissionSettings& settings, const Styles& styles, const TurnContext& turn, Battle& battle) {
  std::vector<const Side*> ranked_sides = rank_by_aggression(styles, turn, battle);
  battle.mission = settings.missions.at(ranked_sides[0]->style).at(ranked_sides[1]->style);
  const bool is_reversed = std::ranges::contains(settings.reversed_missions, battle.mission);
  const Side* holder = battle.find_side(battle.holder);
  const Side* defender = is_reversed ? ranked_sides.front() : ranked_sides.back();
  if (ranked_sides.size() > 2 && std::ranges::contains(ranked_sides, holder)) defender = holder;
  if (is_reversed) std::swap(ranked_sides[0], ranked_sides[1]);
  const Side* attacker = ranked_sides[0] == defender ? ranked_sides[1] : ranked_sides[0];
  if (defender->rating - attacker->rating >= settings.commanding_rating_lead) {
    battle.mission = settings.commanding_mission;
  }
  battle.attacker = attacker->player;
  battle.defender = defender->player;
}

void propose_mission(const MissionSettings& settings, const Styles& styles, TurnContext& turn, Battle& battle) {
  std::vector<Message> details;
  std::string sides_key;
  for (Side& side : battle.sides) {
    if (side.is_absent) continue;
    rate_side(styles, turn, battle, side);
    sides_key += turn.get_player_name(side.player) + "\n";
    details.push_back({"side-comes"_msg,
                       {{"player", turn.get_player_name(side.player)},
                        {"points", side.get_points()},
                        {"style", side.style},
                        {"rating", side.rating}}});
  }
  // Reinforcements do not change a mission that the sides may have begun to prepare.
  if (std::exchange(battle.mission_sides_key, sides_key) == sides_key) return;
  choose_mission(settings, styles, turn, battle);
  battle.mission_deadline = turn.input.now + settings.mission_ruling_time;
  turn.ask_question(referee, {.kind = "mission",
                              .subject = battle.name,
                              .prompt = {"asks-mission"_msg, get_mission_arguments(turn, battle)},
                              .details = std::move(details),
                              .on_timeout = {"silence-mission"_msg},
                              .sample_answers = {make_ruling({{"mission", battle.mission},
                                                              {"attacker", turn.get_player_name(battle.attacker)}}),
                                                 make_ruling({{"attacker", turn.get_player_name(battle.defender)}})},
                              .time_limit = settings.mission_ruling_time,
                              .blocks_turn = false});
}

bool is_table_complete(const MissionSettings& settings, const Styles& styles) {
  std::vector<std::string> all_styles = styles.styles;
  all_styles.push_back(styles.standing_style);
  for (auto row_style = all_styles.begin(); row_style != all_styles.end(); ++row_style) {
    const auto row = settings.missions.find(*row_style);
    if (row == settings.missions.end()) return false;
    if (!std::all_of(row_style, all_styles.end(),
                     [&](const std::string& column_style) { return row->second.contains(column_style); })) {
      return false;
    }
  }
  return true;
}

void declare_missions(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<MissionSettings>();
  const auto& styles = builder.load_settings<Styles>();
  builder.require_setting(is_table_complete(settings, styles), "missions", "missions-incomplete"_msg);
  std::vector<std::string> missions{settings.commanding_mission};
  for (const auto& row : settings.missions) {
    for (const auto& entry : row.second) append_unique(missions, entry.second);
  }
  builder.require_each_of(missions, settings.reversed_missions, "missions_that_the_cautious_attack");
  builder.get_hooks<BattleHooks>().on_sides_change.emplace_back(
      [&](TurnContext& turn, Battle& battle) { propose_mission(settings, styles, turn, battle); });
  builder->rules.battle_detail_writers.emplace_back([](const PublicState&, const Battle& battle, Value& document) {
    document.set("mission_open_until",
                 battle.mission_deadline ? make_time_argument(*battle.mission_deadline) : Value());
  });
  builder->question_rules["mission"] = {
      .on_timeout =
          [](TurnContext& turn, PlayerId, const Question& question) {
            turn.world.battles.at(question.subject).mission_deadline.reset();
            return std::vector<Message>();
          },
      .ruling_fields = get_staging_fields(),
      .on_ruling = [](TurnContext& turn, const Question& question,
                      const Order& answer) { return set_mission(turn, question.subject, answer); }};
}

const Mechanic missions_mechanic("missions", declare_missions, {"table_battles", "simultaneous_moves"});

}  // namespace
}  // namespace fieldpost
