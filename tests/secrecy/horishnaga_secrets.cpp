#include <sstream>

#include "base/text.hpp"
#include "engine/mechanics/economy/goods/goods.hpp"
#include "engine/mechanics/economy/villages/villages.hpp"
#include "secrets.hpp"

namespace fieldpost::test {
namespace {

void write_keys(const Value& arguments, const std::vector<std::string>& keys, std::ostream& knowledge) {
  for (const std::string& key : keys) knowledge << serialize_object(arguments[key]);
}

// J11, J13, J22: a dispatch gives only an enemy's numbers, kinds, position and time. J10 adds fatigue for a shadow, and
// J13 the text of a captured message.
void write_dispatches(const Player& lord, std::ostream& knowledge) {
  for (const Event& event : lord.events) {
    knowledge << event.message.key;
    write_keys(event.message.arguments,
               {"day", "time", "heard", "force", "at", "to", "order", "why", "goods", "count", "paid"}, knowledge);
    write_keys(event.message.arguments, {"player", "figures", "heads", "where", "passed", "from"}, knowledge);
    if (event.message.key == "road-shadowed") write_keys(event.message.arguments, {"conditions"}, knowledge);
    if (event.message.key == "road-captured") write_keys(event.message.arguments, {"message"}, knowledge);
  }
}

// J13, J22-J24: the player's forces as last reported, and their surveys of the places where they stood. An enemy's
// store and allies are excluded.
void write_own_forces(const Army& believed_army, PlayerId player_id, std::ostream& knowledge) {
  knowledge << serialize_object(believed_army.forces);
  for (const auto& [place, survey] : believed_army.state.get<roads::KnownPlaces>().surveys) {
    knowledge << to_index(place) << serialize_object(survey.survey_time) << serialize_object(survey.holder);
    write_keys(survey.arguments, {"inhabitants", "allies", "for_sale", "for_hire"}, knowledge);
    if (survey.holder == player_id || survey.holder == no_player) write_keys(survey.arguments, {"store"}, knowledge);
    for (const Message& line : survey.lines) {
      if (line.key == "goods-works") knowledge << serialize_object(line);
    }
  }
}

std::string get_messenger_knowledge(const World& world, PlayerId player_id) {
  std::ostringstream knowledge;
  const PublicState& public_state = world.public_state;
  knowledge << public_state.turn << public_state.is_over << world.window.delay_announced
            << serialize_object(public_state.deadline) << serialize_object(public_state.players)
            << serialize_object(public_state.news);
  if (public_state.is_over) knowledge << serialize_object(world);
  // With two lords, both are in every battle.
  knowledge << serialize_object(world.battles);
  const Player& lord = world.get_player(player_id);
  write_dispatches(lord, knowledge);
  if (lord.believed_army) write_own_forces(*lord.believed_army, player_id, knowledge);
  return knowledge.str();
}

// Returns a mutation that applies `mutate` to one of the other lord's columns, in both the actual and the believed
// army.
template <class Mutation>
std::function<void(Fork&)> make_column_mutation(Mutation mutate) {
  return [mutate](Fork& fork) {
    Player& lord = fork.world.get_player(fork.other_player);
    if (!fork.world.battles.empty() || !lord.believed_army) return;
    const std::string name = fork.random.pick_item(lord.army.forces).name;
    const std::size_t random_index = fork.random.generate_index(1'000);
    for (Army* army : {&lord.army, &*lord.believed_army}) {
      if (Force* column = army->find_force(name)) mutate(fork.world, *column, random_index);
    }
  };
}

void move_column(const World& world, Force& column, std::size_t random_index) {
  const std::vector<PlaceId> neighbours = world.public_state.map.get_neighbours(column.location);
  column.location = neighbours[random_index % neighbours.size()];
}

void rewrite_orders(Fork& fork) {
  std::vector<std::string> lines =
      generate_orders(fork.campaign.rules, make_view(fork.world, fork.other_player), fork.random);
  std::erase_if(lines, is_addressed_to_others);
  fork.player_mails[fork.other_player] = join(lines, "\n");
}

void fill_stores(Fork& fork) {
  for (const Holding& holding : fork.world.get_player(fork.other_player).army.holdings)
    roads::add_goods(fork.world.state.get_mutable<roads::Stores>().stored[holding.location], "sword", 14);
}

void add_village_allies(Fork& fork) {
  for (auto& village : fork.world.state.get_mutable<roads::Villages>().by_place)
    ++village.second.allies[fork.other_player];
}

std::string make_messenger_probes(const World& world, PlayerId player_id) {
  const std::string marker = marker_name;
  std::string lines = "status\nwait Velvet Hamers\nwait " + marker + "\n";
  // Receipts must use each force's last reported position, and ignore enemies on the route.
  for (const Force& column : make_view(world, player_id).army.forces) {
    lines += "go " + column.name + " to Willow Ford\n";
    lines += "trade " + column.name + " buy bow count 10\n";
    lines += "hire " + column.name + " a monk\n";
    if (column.units.size() < 2) continue;
    lines += "split " + marker + " from " + column.name + " with " + column.units[0].name + "\n";
    break;
  }
  return lines;
}

SecrecySpec make_horishnaga_spec() {
  return {"horishnaga",
          2,
          get_messenger_knowledge,
          {{"position", make_column_mutation(move_column)},
           {"name", make_column_mutation([](const World&, Force& column, std::size_t) {
              if (!column.units.empty()) column.units.back().name += " of the Velvet Hammers";
            })},
           {"strength", make_column_mutation([](const World&, Force& column, std::size_t) {
              Force& unit = *roads::get_units(column).back();
              ++unit.models, ++unit.full_models;
            })},
           {"baggage", make_column_mutation([](const World&, Force& column, std::size_t) {
              roads::add_goods(column.state.get_mutable<roads::Baggage>().goods, "ore", 3);
            })},
           {"stores", fill_stores},
           {"allies", add_village_allies},
           {"other orders", rewrite_orders},
           {"silence", [](Fork& fork) { fork.player_mails.erase(fork.other_player); }}},
          make_messenger_probes};
}

const SpecRegistration horishnaga_registration(make_horishnaga_spec);

}  // namespace
}  // namespace fieldpost::test
