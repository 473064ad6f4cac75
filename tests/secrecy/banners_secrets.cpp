#include <algorithm>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "secrets.hpp"

namespace fieldpost::test {
namespace {

// Returns what `player_id` may know of `world`: the rulebook's “What others learn”, the clock, and the nation's own
// army.
std::string get_nations_knowledge(const World& world, PlayerId player_id) {
  std::ostringstream knowledge;
  const PublicState& public_state = world.public_state;
  knowledge << public_state.turn << public_state.is_over << world.window.delay_announced << world.window.is_open
            << serialize_object(public_state.deadline) << serialize_object(public_state.players)
            << serialize_object(public_state.phase) << serialize_object(public_state.owners)
            << serialize_object(world.get_player(player_id).army);
  knowledge << (world.window.delay_announced && std::ranges::any_of(world.players, [](const Player& player) {
                  return find_by(player.questions, &Question::kind, "agree") != nullptr;
                }));
  const std::set<std::string> public_event_keys{"battle-won",      "battle-drawn",   "battle-abandoned", "place-taken",
                                                "monster-classed", "player-removed", "player-destroyed"};
  for (const Event& event : public_state.news) {
    if (public_event_keys.contains(event.message.key)) knowledge << serialize_object(event);
  }
  if (public_state.is_over) knowledge << serialize_object(world);
  // B14 and B15: what stopped a march, and scout reports.
  for (const Event& event : world.get_player(player_id).events) {
    const std::string& key = event.message.key;
    if (key.starts_with("scouts-saw") || key == "stopped-by-enemy" || key == "met-on-border")
      knowledge << serialize_object(event);
  }
  for (const auto& entry : world.battles) {
    const Battle& battle = entry.second;
    if (battle.find_side(player_id) == nullptr) continue;
    knowledge << battle.name << battle.mission << serialize_object(battle.claims) << serialize_object(battle.verdict)
              << battle.carry_over_count;
    for (const Side& side : battle.sides) {
      knowledge << public_state.get_player_name(side.player) << side.dates << side.available_since.has_value()
                << side.wants_dice << side.is_disputing << side.is_absent << serialize_object(side.modifiers);
      for (const Troop& troop : side.troops)
        knowledge << troop.force.name << troop.force.models << " " << troop.force.cost;
    }
  }
  return knowledge.str();
}

template <class Mutation>
std::function<void(Fork&)> make_banner_mutation(Mutation mutate) {
  return [mutate](Fork& fork) {
    std::vector<Force*> idle_banners;
    for (Force& banner : fork.world.get_player(fork.other_player).army.forces) {
      const bool is_in_battle = fork.world.battles.contains(fork.world.public_state.map.get_name(banner.location));
      if (!is_in_battle && !banner.units.empty()) idle_banners.push_back(&banner);
    }
    if (!idle_banners.empty()) mutate(fork, *fork.random.pick_item(idle_banners));
  };
}

void relocate_banner(Fork& fork, Force& banner) {
  const std::vector<Holding>& holdings = fork.world.get_player(fork.other_player).army.holdings;
  if (holdings.empty() || fork.world.public_state.orders_closed) return;
  const PlaceId place = fork.random.pick_item(holdings).location;
  if (fork.world.battles.contains(fork.world.public_state.map.get_name(place))) return;
  banner.location = place;
  banner.path.clear();
}

// Hired scouts are baggage, and so are hidden even from an opponent in battle.
void add_baggage(Fork& fork) {
  for (Force& banner : fork.world.get_player(fork.other_player).army.forces) {
    banner.units.push_back({.name = marker_name, .type = "scouts", .models = 2, .cost = 10, .full_models = 2});
    return;
  }
}

void replace_orders(Fork& fork) {
  std::vector<std::string> lines =
      generate_orders(fork.campaign.rules, make_view(fork.world, fork.other_player), fork.random);
  std::erase_if(lines, is_addressed_to_others);
  fork.player_mails[fork.other_player] = join(lines, "\n");
}

void add_third_party_alliance(Fork& fork) {
  for (const PlayerId third_player : fork.world.get_active_players()) {
    if (third_player == fork.observer || third_player == fork.other_player) continue;
    fork.player_mails[fork.other_player] += "\nally " + fork.world.public_state.get_player_name(third_player);
    fork.player_mails[third_player] += "\nally " + fork.world.public_state.get_player_name(fork.other_player);
    return;
  }
}

std::string make_nations_probes(const World& world, PlayerId player_id) {
  const Map& map = world.public_state.map;
  const Army& army = world.get_player(player_id).army;
  const std::string marker = marker_name;
  std::string lines = "status\nlist Velvet Hamers\nlose " + marker + " models 1\n";
  if (!army.holdings.empty())
    lines += "buy " + marker + " at " + map.get_name(army.holdings.front().location) + " cost 1\n";
  for (const Force& banner : army.forces)
    lines += "move " + banner.name + " to " + map.get_name(map.find_places_within(banner.location, 2).back()) + "\n";
  for (const auto& entry : world.battles) {
    if (entry.second.find_side(player_id) == nullptr) lines += "defend " + entry.first + " with Guards\n";
  }
  return lines;
}

SecrecySpec make_banners_spec() {
  return {"banners",
          4,
          get_nations_knowledge,
          {{"treasury", [](Fork& fork) { fork.world.get_player(fork.other_player).army.treasury += 75; }},
           {"position", make_banner_mutation(relocate_banner)},
           {"name", make_banner_mutation([](Fork&, Force& banner) { banner.units.front().name = marker_name; })},
           {"strength", make_banner_mutation([](Fork&, Force& banner) { ++banner.units.back().cost; })},
           {"baggage", add_baggage},
           {"other orders", replace_orders},
           {"others' alliance", add_third_party_alliance},
           {"silence", [](Fork& fork) { fork.player_mails.erase(fork.other_player); }}},
          make_nations_probes,
          16};
}

const SpecRegistration banners_registration(make_banners_spec);

}  // namespace
}  // namespace fieldpost::test
