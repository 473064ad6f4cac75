#pragma once

#include "engine/turn/turn.hpp"

// House rules are the resources, dice tables, orders and scripts that users declare in YAML. A campaign with none gains
// no verb, step or question.
namespace fieldpost {

// Call before the mechanics are declared, so that `ranked_by` can name a resource.
void declare_resources(CampaignBuilder& builder);
// Call after the mechanics, since it adds to their steps and to the referee's `set`.
void declare_house_rules(CampaignBuilder& builder);
// Inserts the house rules' default steps that the setting `turn` omits, and reports steps that are unlisted or
// misplaced.
void insert_house_steps(CampaignBuilder& builder);

// Returns the model of templates/house-rules.md; null if there is nothing for players to read.
Value make_house_rulebook(const Campaign& campaign);

// The key of the settings that holds the text of each script, by its name.
inline constexpr std::string_view scripts_key = "scripts";

// The kinds of question that report a failed script to the referee.
inline constexpr std::string_view script_failure_kind = "script_failure";
inline constexpr std::string_view script_warning_kind = "script_warning";
// Returns the location and cause that `question` reports, or nullopt for other kinds of question.
std::optional<Diagnostic> find_script_error(const Question& question);

}  // namespace fieldpost
