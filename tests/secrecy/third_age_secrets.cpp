#include <algorithm>
#include <set>
#include <sstream>

#include "base/text.hpp"
#include "engine/mechanics/movement/alternating/alternating_moves.hpp"
#include "secrets.hpp"

namespace fieldpost::test {
namespace {

// T4: every army's name, owner and place, who holds what, and the moves that were made. Also the
// clock (C11), and what T13, T16, T18 and T19 publish.
void write_open_map_facts(const World& world, std::ostream& knowledge) {
  const PublicState& public_state = world.public_state;
  knowledge << public_state.turn << public_state.is_over << public_state.orders_closed << world.window.delay_announced
            << serialize_object(public_state.phase) << serialize_object(public_state.deadline)
            << serialize_object(public_state.players) << serialize_object(public_state.owners)
            << serialize_object(public_state.state.get<PublicMovePhase>().log);
  // A turn that waits for an agreement postpones everyone's defaults, without revealing whose.
  knowledge << (world.window.delay_announced && std::ranges::any_of(world.players, [](const Player& player) {
                  return find_by(player.questions, &Question::kind, "agree") != nullptr;
                }));
  const std::set<std::string> public_event_keys{"battle-won",        "battle-drawn",    "battle-abandoned",
                                                "battle-field-left", "place-taken",     "army-trapped",
                                                "hero-has-died",     "army-is-no-more", "player-removed"};
  for (const Event& event : public_state.news) {
    if (public_event_keys.contains(event.message.key)) knowledge << serialize_object(event);
  }
  for (const Player& player : world.players) {
    std::set<std::string> armies;
    for (const Force& force : player.army.forces)
      armies.insert(force.name + " " + public_state.map.get_name(force.location));
    for (const std::string& army : armies) knowledge << army;
  }
  if (public_state.is_over) knowledge << serialize_object(world);
}

std::string get_open_map_knowledge(const World& world, PlayerId player_id) {
  std::ostringstream knowledge;
  write_open_map_facts(world, knowledge);
  for (const Force& force : world.get_player(player_id).army.forces) {
    knowledge << force.name << force.cost;
    for (const Force& unit : force.units) knowledge << unit.name;
  }
  // T8: an army that is turned away learns that its side had filled the place.
  for (const Event& event : world.get_player(player_id).events) {
    if (event.message.arguments["why"]["$note"].get_text() == "bar-no-room") knowledge << serialize_object(event);
    // T9: an army that is split learns how much room its own side had left.
    if (event.message.key == "only-part-moved") knowledge << serialize_object(event);
    // T2: a player learns why a hero whom they named was not recruited.
    if (std::ranges::contains(std::array{"hero-version-referred"_msg, "hero-claim-lost"_msg, "levy-hero-taken"_msg},
                              event.message.key))
      knowledge << serialize_object(event);
  }
  // T4 and C16: the sizes and rosters in the player's own battles, and the claims about them.
  for (const auto& [name, battle] : world.battles) {
    if (battle.find_side(player_id) == nullptr) continue;
    knowledge << name << serialize_object(battle.claims) << serialize_object(battle.verdict) << battle.carry_over_count;
    for (const Side& side : battle.sides) {
      knowledge << side.dates << side.available_since.has_value() << side.wants_dice << side.is_disputing
                << side.is_absent;
      // T8: the sheet says if a side has more there than it may field.
      knowledge << serialize_object(side.modifiers);
      for (const Troop& troop : side.troops) knowledge << serialize_object(troop.force);
    }
  }
  return knowledge.str();
}

// Returns a mutation that applies `mutate` to one of the other player's armies that is in no battle, if there is one.
template <class Mutation>
std::function<void(Fork&)> make_army_mutation(Mutation mutate) {
  return [mutate](Fork& fork) {
    std::vector<Force*> idle_armies;
    for (Force& force : fork.world.get_player(fork.other_player).army.forces) {
      if (!fork.world.battles.contains(fork.world.public_state.map.get_name(force.location)))
        idle_armies.push_back(&force);
    }
    if (!idle_armies.empty()) mutate(*fork.random.pick_item(idle_armies));
  };
}

void add_marker_hero(Force& army) {
  army.units.push_back({.name = marker_name, .type = army.type, .models = 1, .traits = {"hero"}, .full_models = 1});
}

// Only the fall-backs and ranks differ, so that the same moves are often made.
void change_ranks(Fork& fork) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(fork.player_mails[fork.other_player])) {
    std::string& new_line = lines.emplace_back(line);
    if (!line.starts_with("move ")) continue;
    new_line = new_line.substr(0, new_line.find(" else ")) + " rank " + std::to_string(lines.size());
  }
  fork.player_mails[fork.other_player] = join(lines, "\n");
}

void send_alternative_list(Fork& fork) {
  std::vector<std::string> lines =
      generate_orders(fork.campaign.rules, make_view(fork.world, fork.other_player), fork.random);
  std::erase_if(lines, is_addressed_to_others);
  fork.player_mails[fork.other_player] = join(lines, "\n");
}

// T17: even in the same battle, no player sees where the other side would retreat to.
void add_retreat_order(Fork& fork) {
  const Map& map = fork.world.public_state.map;
  for (const auto& entry : fork.world.battles) {
    for (const Side& side : entry.second.sides) {
      if (side.player == fork.observer || side.troops.empty()) continue;
      fork.player_mails[side.player] += "\nretreat " + side.troops.front().force.name + " to " +
                                        map.get_name(fork.random.pick_item(map.get_neighbours(entry.second.location)));
      return;
    }
  }
}

std::string make_open_map_probes(const World& world, PlayerId player_id) {
  const std::string marker = marker_name;
  std::string lines = "status\nassign Velvet Hamers to " + marker + "\nraise Scouts hero " + marker + "\n";
  for (const Force& force : world.get_player(player_id).army.forces) {
    lines += "losses " + force.name + " points 1 fallen Velvet Hamers\n";
    // At a team-mate's place, a receipt could reveal whether the place has spare capacity.
    for (const Sighting& sighting : world.get_player(player_id).sightings) {
      if (force.location != no_place && world.public_state.map.get_distance(force.location, sighting.location) != 1)
        continue;
      lines += (force.location == no_place ? "place " + force.name + " at " : "move " + force.name + " to ") +
               world.public_state.map.get_name(sighting.location) + "\n";
      break;
    }
  }
  return lines;
}

SecrecySpec make_third_age_spec() {
  return {"third-age",
          4,
          get_open_map_knowledge,
          {{"size", make_army_mutation([](Force& army) { army.cost -= army.cost / 5; })},
           {"roster", make_army_mutation(add_marker_hero)},
           {"ranks and fall-backs", change_ranks},
           {"another list", send_alternative_list},
           {"silence", [](Fork& fork) { fork.player_mails.erase(fork.other_player); }},
           {"a retreat", add_retreat_order}},
          make_open_map_probes,
          14};
}

const SpecRegistration third_age_registration(make_third_age_spec);

}  // namespace
}  // namespace fieldpost::test
