#include "secrets.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include "base/text.hpp"

namespace fieldpost::test {
namespace {

// Writes to `knowledge` the public state of `world` (C11, C17, C29 and H11): the clock, who is out, and what H12 and
// C24 publish.
void write_public_facts(const World& world, std::ostream& knowledge) {
  const PublicState& public_state = world.public_state;
  knowledge << public_state.turn << public_state.is_quick_turn << public_state.is_over << world.window.delay_announced
            << serialize_object(public_state.deadline) << serialize_object(public_state.players);
  // A turn that waits for an agreement postpones everyone's defaults, without revealing whose.
  knowledge << (world.window.delay_announced && std::ranges::any_of(world.players, [](const Player& player) {
                  return find_by(player.questions, &Question::kind, "agree") != nullptr;
                }));
  const std::set<std::string> public_event_keys{"battle-won", "battle-drawn",   "battle-abandoned", "place-won",
                                                "honours",    "player-removed", "player-destroyed"};
  for (const Event& event : public_state.news) {
    if (public_event_keys.contains(event.message.key)) knowledge << serialize_object(event);
  }
  if (public_state.is_over) knowledge << serialize_object(world);
}

// H13: owners in adjacent hexes, and scout reports at two hexes. Daemons are not on the map (H22).
void write_sightings(const World& world, PlayerId player_id, std::ostream& knowledge) {
  const Map& map = world.public_state.map;
  for (const Force& observer_force : world.get_player(player_id).army.forces) {
    if (observer_force.type == "daemon") continue;
    const bool is_scouting = observer_force.has_trait("scout") || observer_force.style == "recon";
    std::map<std::pair<PlaceId, PlayerId>, std::pair<Points, std::set<std::string>>> sightings;
    for (const PlayerId other_player : world.get_active_players()) {
      for (const Force& force : world.get_player(other_player).army.forces) {
        if (other_player == player_id || force.type == "daemon" ||
            map.get_distance(observer_force.location, force.location) > (is_scouting ? 2 : 1))
          continue;
        sightings[{force.location, other_player}].first += force.get_points();
        sightings[{force.location, other_player}].second.insert(force.type);
      }
    }
    for (const auto& [location, strength] : sightings) {
      knowledge << map.get_name(location.first) << world.public_state.get_player_name(location.second);
      if (!is_scouting) continue;
      knowledge << std::max<Points>((strength.first + 125) / 250, 1);
      for (const std::string& kind : strength.second) knowledge << kind;
    }
  }
}

std::string get_hidden_movement_knowledge(const World& world, PlayerId player_id) {
  std::ostringstream knowledge;
  write_public_facts(world, knowledge);
  knowledge << serialize_object(world.get_player(player_id).army);
  write_sightings(world, player_id, knowledge);
  // C16: the forces in the player's own battles, and the claims about them.
  for (const auto& entry : world.battles) {
    const Battle& battle = entry.second;
    if (battle.find_side(player_id) == nullptr) continue;
    knowledge << battle.name << serialize_object(battle.claims) << serialize_object(battle.verdict)
              << serialize_object(battle.holder) << battle.carry_over_count;
    for (const Side& side : battle.sides) {
      knowledge << world.public_state.get_player_name(side.player) << side.dates << side.available_since.has_value()
                << side.wants_dice << side.is_disputing << side.is_absent;
      for (const Troop& troop : side.troops) {
        Force deployed_force = troop.force;
        deployed_force.path.clear();
        knowledge << serialize_object(deployed_force) << troop.is_reserve;
      }
    }
  }
  return knowledge.str();
}

// Returns a random force of `fork.other` that is in no battle; null if there is none.
Force* pick_idle_force(Fork& fork) {
  std::vector<Force*> idle_forces;
  for (Force& force : fork.world.get_player(fork.other_player).army.forces) {
    const bool is_in_battle = fork.world.battles.contains(fork.world.public_state.map.get_name(force.location));
    if (!is_in_battle && force.type != "daemon") idle_forces.push_back(&force);
  }
  return idle_forces.empty() ? nullptr : fork.random.pick_item(idle_forces);
}

template <class Mutation>
std::function<void(Fork&)> make_force_mutation(Mutation mutate) {
  return [mutate](Fork& fork) {
    if (Force* force = pick_idle_force(fork)) mutate(fork, *force);
  };
}

void relocate_force(Fork& fork, Force& force) {
  // A place just outside the observer's sight is the likeliest to cause a leak.
  const std::vector<Force>& observer_forces = fork.world.get_player(fork.observer).army.forces;
  const PlaceId centre = fork.random.roll_percent(60) && !observer_forces.empty()
                             ? fork.random.pick_item(observer_forces).location
                             : force.location;
  const PlaceId place = fork.random.pick_item(fork.world.public_state.map.find_places_within(centre, 3));
  for (const Player& player : fork.world.players) {
    if (find_by(player.army.forces, &Force::location, place) != nullptr) return;
  }
  force.location = place;
  force.path.clear();
  Army& army = fork.world.get_player(fork.other_player).army;
  std::erase_if(army.holdings, [&](const Holding& holding) {
    return find_by(army.forces, &Force::location, holding.location) == nullptr;
  });
}

void add_force(Fork& fork, const Force& source_force) {
  Force new_force = source_force;
  new_force.name = marker_name;
  new_force.traits.clear();
  new_force.models = new_force.full_models = new_force.cost = 1;
  std::vector<Force>& forces = fork.world.get_player(fork.other_player).army.forces;
  forces.insert(forces.begin(), new_force);
}

void add_private_battle_order(Fork& fork) {
  for (const auto& [name, battle] : fork.world.battles) {
    if (battle.find_side(fork.observer) != nullptr) continue;
    const PlayerId side_player = fork.random.pick_item(battle.sides).player;
    const std::vector<std::string> lines{
        "available " + name + " any evening", "dice " + name,
        "result " + name + " winner " + fork.world.public_state.get_player_name(side_player),
        "losses " + name + " none", "concede " + name};
    fork.player_mails[side_player] += "\n" + fork.random.pick_item(lines);
    return;
  }
}

std::string make_hidden_movement_probes(const World& world, PlayerId player_id) {
  const Map& map = world.public_state.map;
  const Army& army = world.get_player(player_id).army;
  std::string lines = "status\nhold Velvet Hamers\nhold " + std::string(marker_name) + "\n";
  lines += "losses " + std::string(marker_name) + " models 1\n";
  for (const Holding& holding : army.holdings) {
    if (map.get_terrain(holding.location) == "open") continue;
    lines += "buy " + std::string(marker_name) + " at " + map.get_name(holding.location) +
             " type foot slot troops models 1 cost 1\n";
    break;
  }
  for (const Force& force : army.forces) {
    // A hex at distance 2 that is not in a straight line has two shortest paths.
    for (const PlaceId destination : map.find_places_within(force.location, 2)) {
      if (force.type == "foot" || map.get_row(destination) != map.get_row(force.location) ||
          map.get_distance(force.location, destination) != 2)
        continue;
      lines += "move " + force.name + " to " + map.get_name(destination) + " style advance\n";
      break;
    }
  }
  for (const auto& entry : world.battles) {
    if (entry.second.find_side(player_id) == nullptr) lines += "available " + entry.first + "\n";
  }
  return lines;
}

SecrecySpec make_hex_war_spec() {
  return {"hex-war",
          6,
          get_hidden_movement_knowledge,
          {{"treasury",
            [](Fork& fork) {
              fork.world.get_player(fork.other_player).army.treasury +=
                  1 + static_cast<int>(fork.random.generate_index(300));
            }},
           {"position", make_force_mutation(relocate_force)},
           {"name", make_force_mutation([](Fork&, Force& force) { force.name = marker_name; })},
           {"strength", make_force_mutation([](Fork&, Force& force) { ++force.cost, ++force.experience; })},
           {"another force", make_force_mutation(add_force)},
           {"other orders",
            [](Fork& fork) {
              const View view = make_view(fork.world, fork.other_player);
              std::vector<std::string> lines = generate_orders(fork.campaign.rules, view, fork.random);
              std::erase_if(lines, is_addressed_to_others);
              fork.player_mails[fork.other_player] = join(lines, "\n");
            }},
           {"silence", [](Fork& fork) { fork.player_mails.erase(fork.other_player); }},
           {"a private battle", add_private_battle_order}},
          make_hidden_movement_probes};
}

const SpecRegistration hex_war_registration(make_hex_war_spec);

}  // namespace
}  // namespace fieldpost::test
