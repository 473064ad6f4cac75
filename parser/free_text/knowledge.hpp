#pragma once

#include <optional>
#include <string>
#include <vector>

#include "parser/verb.hpp"

namespace fieldpost::free_text {

// Another way to refer to a name: a player's faction, or a force's type.
struct Alias {
  std::string text;
  std::string name;
  bool is_exact = false;  // false if a line that uses it must be confirmed
};

// What the sender of a letter knows about their game. Every reading and suggestion is computed
// from this alone, so an implementation must expose nothing that is hidden from the sender.
class SenderKnowledge {
 public:
  virtual ~SenderKnowledge() = default;

  // Returns the names of `kind`. Grid coordinates are not listed; find_place() recognizes them.
  virtual std::vector<std::string> list_names(const std::string& kind) const = 0;
  virtual std::vector<Alias> list_aliases(const std::string& /*kind*/) const { return {}; }
  // Returns the name of the place that has the case-folded name or coordinate `key`.
  virtual std::optional<std::string> find_place(const std::string& key) const = 0;
  // Returns the names of `kind` that "all" stands for, and among which a missing one is sought.
  virtual std::vector<std::string> list_members(const std::string& kind) const { return list_names(kind); }

  // Returns the sender's name, or "" if they are not a player.
  virtual std::string get_sender() const { return {}; }
  virtual std::vector<std::string> list_opponents(const std::string& /*player*/) const { return {}; }
  // Returns the names that `name` implies: a force's place and owner, a battle's sides and units.
  virtual std::vector<std::string> list_related(const std::string& /*name*/) const { return {}; }
  // Returns the place of the force or unit `name`, or "".
  virtual std::string get_location(const std::string& /*name*/) const { return {}; }
  // Returns the neighbours of `place` towards `bearing`, in degrees clockwise from north.
  virtual std::vector<std::string> list_neighbours(const std::string& /*place*/, int /*bearing*/) const { return {}; }
  // Returns the number of models in the force or unit `name`, or 0.
  virtual int count_models(const std::string& /*name*/) const { return 0; }
  // Returns sample answers to the questions that the sender has been asked.
  virtual std::vector<Command> list_expected_orders() const { return {}; }
  // Returns a name that is equal for verbs whose orders for one subject replace each other.
  virtual std::string get_conflict_group(const std::string& verb) const { return verb; }
  virtual bool has_standing_order(const std::string& /*conflict_group*/, const std::string& /*subject*/) const {
    return false;
  }

  // Returns `command` with its implied fields filled in, or nullopt if the rules would reject it.
  virtual std::optional<Command> dry_run(const Command& command) const { return command; }
};

}  // namespace fieldpost::free_text
