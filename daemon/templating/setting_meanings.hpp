#pragma once

#include <string>

namespace fieldpost {

// A setting of campaign.yaml, described for a player who has not seen that file.
struct SettingDescription {
  std::string name;     // "terrain: urban: income"
  std::string meaning;  // a clause from data/meanings.yaml, or empty if the setting has no entry there
};

// Describes the setting at `dotted_path`, such as "terrain.urban.income".
SettingDescription describe_setting(const std::string& dotted_path);

}  // namespace fieldpost
