#pragma once

#include "engine/mechanics/forces/first_lists/import_rule.hpp"
#include "engine/turn/membership.hpp"

// Army lists that players send by mail, before turn 1 or on joining late.
namespace fieldpost {

struct FirstListSettings {
  Duration list_time;
  int start_range = 0;                 // the maximum distance of a force from its player's `start`
  std::vector<std::string> list_keys;  // force keys that mechanics add and a list may set
  std::vector<ImportRule> import_rules;
  FIELDPOST_RECORD("list_time", list_time, "start_range", start_range, "list_keys", list_keys, "list_import",
                   import_rules)
};

inline constexpr std::size_t max_list_lines = 100;

// Returns the verb for one line of a list.
Verb make_enlist_verb(const Campaign& campaign);

// Returns the keywords of the fields, other than its cost, without which an `enlist` defines no force.
std::vector<std::string> get_required_list_fields(const Tables& tables);

// Returns `fields` of an `enlist`, with those of `changes` replacing them, in the order of `verb`.
Value merge_list_fields(const Value& fields, const Value& changes, const Verb& verb);

// Returns the army that `lines` define, as a setup with the same keys would. Throws `ValidationError` if a line defines
// no valid force.
Army build_listed_army(const TurnContext& turn, PlayerId player_id, const std::vector<Order>& lines);

// Returns the violations of the first-list rules in `army`.
std::vector<Message> validate_list(const TurnContext& turn, PlayerId player_id, const Army& army);

// Adds a mail's accepted `enlist` lines to the list of `player_id`, and rejects each that would violate a rule which
// the list satisfied without it.
void amend_list(TurnContext& turn, PlayerId player_id);

// Returns a line that would bring `army` closer to being a legal list.
Order make_sample_line(const TurnContext& turn, PlayerId player_id, Army army);

// Opens the "list" question for `player_id`.
void ask_for_list(TurnContext& turn, PlayerId player_id);

}  // namespace fieldpost
