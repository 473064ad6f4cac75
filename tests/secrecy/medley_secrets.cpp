// The test campaign that mixes mechanics. Movement and sight are as in hex-war.

#include "engine/scripting/definitions.hpp"
#include "secrets.hpp"

namespace fieldpost::test {
namespace {

const SecrecySpec& get_hex_war_spec() { return get_secrecy_specs().at("hex-war"); }

// Raids and friendly games are public. A rumour reveals nothing until the turn after it was requested.
std::string get_medley_knowledge(const World& world, PlayerId player_id) {
  std::string knowledge = get_hex_war_spec().get_knowledge(world, player_id);
  for (const Event& event : world.public_state.news) {
    if (event.message.key == "raid-made" || event.message.key == "battle-in-a-game")
      knowledge += serialize_object(event);
  }
  return knowledge;
}

std::string make_medley_probes(const World& world, PlayerId player_id) {
  std::string lines = get_hex_war_spec().make_probes(world, player_id);
  for (const PlayerId other_player : world.get_active_players()) {
    const std::vector<Force>& forces = world.get_player(other_player).army.forces;
    if (other_player != player_id && !forces.empty())
      return lines + "listen " + world.public_state.map.get_name(forces.back().location) + "\n";
  }
  return lines;
}

void add_rumour(Fork& fork) {
  const Value sighting{{"at", "A8"}, {"owner", fork.world.public_state.get_player_name(fork.observer)}};
  scripting::update_script_storage(fork.world, referee, [&](scripting::ScriptStorage& storage) {
    storage.variables[fork.world.public_state.get_player_name(fork.other_player)] = Value::Items{sighting};
  });
}

SecrecySpec make_medley_spec() {
  SecrecySpec spec{
      FIELDPOST_SOURCE_DIR "/tests/campaigns/medley",
      6,
      get_medley_knowledge,
      {{"grain",
        [](Fork& fork) {
          scripting::add_amounts(fork.campaign, fork.world.get_player(fork.other_player).army, {{"grain", 3}});
        }},
       {"a plot", [](Fork& fork) { fork.player_mails[fork.other_player] += "\nplot to poison the wells"; }},
       {"listening", [](Fork& fork) { fork.player_mails[fork.other_player] += "\nlisten E4"; }},
       {"a rumour", add_rumour}},
      make_medley_probes};
  for (const char* mutation_name : {"treasury", "position", "name", "other orders", "silence"})
    spec.mutations[mutation_name] = [mutation_name](Fork& fork) {
      get_hex_war_spec().mutations.at(mutation_name)(fork);
    };
  return spec;
}

const SpecRegistration medley_registration(make_medley_spec);

}  // namespace
}  // namespace fieldpost::test
