// Some unowned territories have native defenders. An uninvolved player controls them on the table, or else the battle
// is resolved by dice.

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/combat/battles/battles.hpp"
#include "engine/mechanics/combat/engagements/march_engagements.hpp"
#include "engine/mechanics/diplomacy/alliances.hpp"
#include "engine/mechanics/forces/rosters/rosters.hpp"
#include "engine/mechanics/territory/provinces.hpp"
#include "engine/mechanics/territory/territory.hpp"

namespace fieldpost {
namespace {

struct NativeSettings {
  std::string natives_name;
  int natives_percent = 0;  // of the province's size
  Duration natives_ruling_timeout;
  int loser_loss_percent = 0;
  int winner_loss_percent = 0;
  FIELDPOST_RECORD("natives_name", natives_name, "natives_percent", natives_percent, "natives_ruling_time",
                   natives_ruling_timeout, "loser_loses_percent", loser_loss_percent, "winner_loses_percent",
                   winner_loss_percent)
};

// The player who controls each place's natives in this turn.
struct NativeControllers {
  static constexpr std::string_view storage_key = "native_runners";
  std::map<PlaceId, PlayerId> controllers;
  FIELDPOST_RECORD("runners", controllers)
};

Points get_native_points(const TurnContext& turn, PlaceId place) {
  const Points size = get_province(turn.world.public_state, place).size;
  return size * turn.campaign.get_settings<NativeSettings>().natives_percent / 100;
}

// Returns the invading banners in each place whose natives fight.
std::map<PlaceId, std::vector<OwnedBanner>> find_native_battles(TurnContext& turn) {
  auto banners_by_place = group_banners_by_place(turn);
  std::erase_if(banners_by_place, [&](const auto& entry) {
    const auto has_claim = [&](const OwnedBanner& owned_banner) {
      return get_march(*owned_banner.banner).claimed_place == entry.first;
    };
    return !get_province(turn.world.public_state, entry.first).natives ||
           get_holder(turn.world, entry.first) != no_player || is_border_clash(entry.second) ||
           !std::ranges::any_of(entry.second, has_claim);
  });
  return banners_by_place;
}

bool is_uninvolved(const World& world, PlayerId player_id, const std::vector<OwnedBanner>& invading_banners) {
  return !world.is_eliminated(player_id) &&
         !std::ranges::any_of(invading_banners, [&](const OwnedBanner& owned_banner) {
           return are_at_peace(world, player_id, owned_banner.owner);
         });
}

void ask_for_controllers(const NativeSettings& settings, TurnContext& turn) {
  turn.world.state.get_mutable<NativeControllers>().controllers.clear();
  bool has_asked = false;
  for (const auto& [place, invading_banners] : find_native_battles(turn)) {
    std::vector<std::string> invaders;
    for (const OwnedBanner& owned_banner : invading_banners)
      append_unique(invaders, turn.get_player_name(owned_banner.owner));
    Question question{.kind = "natives",
                      .subject = turn.get_map().get_name(place),
                      .prompt = {"asks-natives"_msg,
                                 {{"at", turn.get_map().get_name(place)},
                                  {"invaders", join(invaders, ", ")},
                                  {"points", get_native_points(turn, place)}}},
                      .on_timeout = {"silence-natives"_msg},
                      .sample_answers = {make_ruling({{"dice", true}})}};
    for (const PlayerId player_id : turn.world.get_active_players()) {
      if (question.sample_answers.size() < 4 && is_uninvolved(turn.world, player_id, invading_banners))
        question.sample_answers.push_back(make_ruling({{"runner", turn.get_player_name(player_id)}}));
    }
    if (question.sample_answers.size() == 1 || settings.natives_ruling_timeout == Duration()) continue;
    turn.ask_question(referee, std::move(question));
    has_asked = true;
  }
  if (has_asked) turn.wait_for_answers({"phase-natives"_msg}, turn.input.now + settings.natives_ruling_timeout, true);
}

Message assign_controller(TurnContext& turn, const Question& question, const Order& ruling) {
  if (ruling.fields.get_members().size() > 1) reject_order("one-ruling"_msg);
  const Value arguments{{"at", question.subject}, {"player", ruling.get_text("runner")}};
  if (ruling.has_field("dice")) return {"natives-will-be-diced"_msg, arguments};
  const PlaceId place = turn.get_map().get_place(question.subject);
  const PlayerId controller = turn.world.public_state.find_player(ruling.get_text("runner"));
  if (!is_uninvolved(turn.world, controller, group_banners_by_place(turn)[place]))
    reject_order("runner-is-involved"_msg, arguments);
  turn.world.state.get_mutable<NativeControllers>().controllers[place] = controller;
  return {"natives-run-by"_msg, arguments};
}

void apply_native_losses(TurnContext& turn, PlayerId player_id, Force& banner, int percent) {
  const BannerList banner_list = make_banner_list(turn.campaign.get_settings<RosterSettings>(), banner);
  for (Force& unit : banner.units) {
    const auto casualty_count = static_cast<int>(Points{unit.models} * std::min(percent, 99) / 100);
    if (casualty_count == 0 || banner_list.baggage.contains(unit.name)) continue;
    unit.models -= casualty_count;
    turn.record_event(player_id,
                      {"casualties"_msg, {{"force", unit.name}, {"fallen", casualty_count}, {"models", unit.models}}});
  }
}

void roll_against_natives(const NativeSettings& settings, TurnContext& turn, PlaceId place, PlayerId player_id,
                          const std::vector<Force*>& banners) {
  Points points = 0;
  for (const Force* banner : banners)
    points += make_banner_list(turn.campaign.get_settings<RosterSettings>(), *banner).fieldable_points;
  const std::string label = turn.get_map().get_name(place) + " " + turn.get_player_name(player_id);
  const Points invader_total = roll_for_points(turn, "battle " + label, points);
  const Points native_total = roll_for_points(turn, "natives " + label, get_native_points(turn, place));
  const bool has_won = turn.pick_highest("tie " + label, {"invaders", "natives"}, {invader_total, native_total}) == 0;
  turn.record_event(player_id, {"natives-diced"_msg,
                                {{"at", turn.get_map().get_name(place)},
                                 {"points", get_native_points(turn, place)},
                                 {"own", invader_total},
                                 {"theirs", native_total},
                                 {"won", has_won}}});
  for (Force* banner : banners) {
    apply_native_losses(turn, player_id, *banner, has_won ? settings.winner_loss_percent : settings.loser_loss_percent);
    if (!has_won) return_to_origin(*banner);
  }
}

// Each nation rolls separately. The winners may still have to fight each other.
void roll_native_battles(const NativeSettings& settings, TurnContext& turn) {
  auto& controllers = turn.world.state.get_mutable<NativeControllers>().controllers;
  const auto native_battles = find_native_battles(turn);
  std::erase_if(controllers, [&](const auto& entry) {
    return !native_battles.contains(entry.first) ||
           !is_uninvolved(turn.world, entry.second, native_battles.at(entry.first));
  });
  for (const auto& [place, invading_banners] : native_battles) {
    if (controllers.contains(place)) continue;
    std::map<PlayerId, std::vector<Force*>> banners_by_player;
    for (const OwnedBanner& owned_banner : invading_banners)
      banners_by_player[owned_banner.owner].push_back(owned_banner.banner);
    for (const auto& [player_id, banners] : banners_by_player)
      roll_against_natives(settings, turn, place, player_id, banners);
  }
}

void add_native_side(const NativeSettings& settings, TurnContext& turn, Battle& battle) {
  const auto& controllers = turn.world.state.get<NativeControllers>().controllers;
  if (!controllers.contains(battle.location) || battle.find_side(controllers.at(battle.location)) != nullptr) return;
  battle.defender = controllers.at(battle.location);
  Side& side = get_or_add_side(battle, battle.defender);
  side.troops.push_back(
      make_levy(turn.campaign, settings.natives_name, battle.location, get_native_points(turn, battle.location)));
  side.modifiers.push_back(
      {"natives-run-by"_msg, {{"at", battle.name}, {"player", turn.get_player_name(side.player)}}});
}

void declare_natives(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<NativeSettings>();
  builder->steps["natives"] = [&](TurnContext& turn) { ask_for_controllers(settings, turn); };
  builder->steps["dice_natives"] = [&](TurnContext& turn) { roll_native_battles(settings, turn); };
  builder->question_rules["natives"] = {
      .on_timeout = [](TurnContext&, PlayerId, const Question&) { return std::vector<Message>(); },
      .ruling_fields = {field::make_flag("dice"), field::make_name("runner", "player")},
      .on_ruling = assign_controller};
  builder.get_hooks<EngagementHooks>().troop_hooks.emplace_back(
      [&](TurnContext& turn, Battle& battle, const std::vector<OwnedBanner>&) {
        add_native_side(settings, turn, battle);
      });
}

const Mechanic natives_mechanic("natives", declare_natives, {"engagements", "occupation"});

}  // namespace
}  // namespace fieldpost
