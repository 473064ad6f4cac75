#pragma once

#include "engine/turn/campaign_builder.hpp"
#include "engine/turn/turn.hpp"

namespace fieldpost {

// A mechanic that campaign.yaml may list. Defining one, in its own file, adds it to the registry. `declare` adds its
// settings, verbs, steps, questions and view sections, and the phrase mechanic-NAME describes it.
struct Mechanic {
  Mechanic(const char* name, void (*declare_function)(CampaignBuilder&), std::vector<std::string> dependencies = {});

  void (*declare)(CampaignBuilder&);
  std::vector<std::string> required_mechanics;  // mechanics that must be listed before it
};

const std::map<std::string, const Mechanic*>& get_mechanic_registry();

}  // namespace fieldpost
