#pragma once

#include <array>
#include <map>

#include "daemon/cli/reference/keys.hpp"
#include "engine/turn/campaign.hpp"

namespace fieldpost::reference {

// The parts of a setup, the outermost first.
inline constexpr std::array setup_parts{"game", "place", "player", "force", "unit"};

// The declarations of one mechanic, or those common to all campaigns.
struct MechanicDeclarations {
  std::string mechanic;  // "" for the common declarations
  Message description;
  std::vector<std::string> dependencies;
  std::vector<std::string> campaigns;  // the built-in campaigns that list it
  std::vector<std::string> steps;
  std::vector<std::string> refresh_steps;  // the steps that a built-in campaign lists under `refresh`
  std::vector<Verb> orders;
  std::vector<Verb> referee_commands;
  std::map<std::string, std::vector<Key>> keys;  // under "settings", and each of setup_parts
};

struct Declarations {
  MechanicDeclarations common;
  std::vector<MechanicDeclarations> mechanics;                       // by name
  std::map<std::string, std::shared_ptr<const Campaign>> campaigns;  // the built-in ones
  std::vector<std::string> documentation_errors;                     // why the reference is incomplete
};

// Loads the built-in campaigns one mechanic at a time, and returns what each mechanic declares.
Declarations collect_declarations();

}  // namespace fieldpost::reference
