#include <sstream>

#include "base/text.hpp"
#include "engine/turn/turn.hpp"
#include "secrets.hpp"

namespace fieldpost::test {
namespace {

// R8: the map and all forces are public, and so is every plan once its deadline has passed. The secrets are plans
// before then, tactic points, and two players' reports of their own game (R29).
std::string get_sealed_plans_knowledge(const World& world, PlayerId player_id) {
  const PublicState& public_state = world.public_state;
  std::ostringstream knowledge;
  knowledge << public_state.turn << public_state.is_over << public_state.orders_closed << world.window.delay_announced
            << serialize_object(public_state.deadline) << serialize_object(public_state.players)
            << serialize_object(public_state.news) << serialize_object(world.get_player(player_id).army);
  // A rename takes effect at once.
  for (const Player& player : world.players) {
    for (const Force& force : player.army.forces) knowledge << force.name << '\n';
  }
  // The plans of the last turn to close, as they were revealed.
  knowledge << serialize_object(public_state.state.serialize()["revealed plans"]);
  for (const auto& entry : world.battles) {
    if (entry.second.find_side(player_id) != nullptr) knowledge << serialize_object(entry.second);
  }
  if (public_state.is_over) knowledge << serialize_object(world);
  return knowledge.str();
}

std::vector<std::string> generate_plan(Fork& fork) {
  std::vector<std::string> lines =
      generate_orders(fork.campaign.rules, make_view(fork.world, fork.other_player), fork.random);
  std::erase_if(lines, is_addressed_to_others);
  return lines;
}

void change_plan(Fork& fork) {
  fork.player_mails[fork.other_player] = join(generate_plan(fork), "\n");
  if (fork.random.roll_percent(30)) fork.player_mails.erase(fork.other_player);
}

void change_draft_lists(Fork& fork) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(fork.player_mails[fork.other_player])) {
    if (!line.starts_with("recruit")) lines.emplace_back(line);
  }
  for (const std::string& line : generate_plan(fork)) {
    if (line.starts_with("recruit")) lines.push_back(line);
  }
  fork.player_mails[fork.other_player] = join(lines, "\n");
}

void change_tactic_points(Fork& fork) {
  const Input input;
  InputResult input_result;
  TurnContext turn{fork.campaign, fork.world, input, input_result};
  fork.campaign.get_referee_command("tactics").execute(
      turn,
      make_order("tactics", turn.get_player_name(fork.other_player), {{"points", 20 + fork.random.generate_index(9)}}));
}

// The order is rejected, so it is not part of the revealed plan.
void add_invalid_upgrade(Fork& fork) { fork.player_mails[fork.other_player] += "\nupgrade A1 to fortress"; }

void launch_marker_fleet(Fork& fork) {
  for (const Holding& holding : fork.world.get_player(fork.other_player).army.holdings) {
    fork.player_mails[fork.other_player] +=
        "\nlaunch " + std::string(marker_name) + " at " + fork.world.public_state.map.get_name(holding.location);
  }
}

void add_third_party_game(Fork& fork) {
  for (const PlayerId third_player : fork.world.get_active_players()) {
    if (third_player == fork.observer || third_player == fork.other_player) continue;
    const std::string& name = fork.world.public_state.get_player_name(third_player);
    fork.player_mails[fork.other_player] += "\ngame " + name + (fork.random.roll_percent(25) ? " draw" : "");
    return;
  }
}

// A hero or a name that another player has chosen must produce the same receipt as any other.
std::string make_sealed_plans_probes(const World& world, PlayerId player_id) {
  std::string lines =
      "status\nsail Velvet Hamers\n"
      "recruit realm-army choosing Marshal Edric, Dame Orla, Warlord Krag\n"
      "recruit raid-army choosing Black Annick, Skarn Redhand\n"
      "recruit realm-hero choosing Sir Pellam, Mira Farsight\n";
  for (const Holding& holding : world.get_player(player_id).army.holdings) {
    const std::string place_name = world.public_state.map.get_name(holding.location);
    lines += "launch " + std::string(marker_name) + " at " + place_name + "\n";
    lines += "tactics " + place_name + " points 1\n";
  }
  for (const auto& entry : world.battles) {
    if (entry.second.find_side(player_id) == nullptr) lines += "agree " + entry.first + "\n";
  }
  return lines;
}

SecrecySpec make_realms_spec() {
  return {"realms",
          4,
          get_sealed_plans_knowledge,
          {{"another plan, or none", change_plan},
           {"draft lists", change_draft_lists},
           {"a new fleet", launch_marker_fleet},
           {"a refused order", add_invalid_upgrade},
           {"a private game", add_third_party_game},
           {"tactic points", change_tactic_points}},
          make_sealed_plans_probes};
}

const SpecRegistration realms_registration(make_realms_spec);

}  // namespace
}  // namespace fieldpost::test
