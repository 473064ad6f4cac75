#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/view/rules.hpp"
#include "engine/view/vocabulary.hpp"
#include "parser/free_text/knowledge.hpp"

namespace fieldpost {

// What every sender knows: the map, the players, and the names in their own `vocabulary`.
class PublicKnowledge : public free_text::SenderKnowledge {
 public:
  PublicKnowledge(const PublicState& public_state, const Vocabulary& vocabulary)
      : public_state_(public_state), vocabulary_(vocabulary) {}

  std::vector<std::string> list_names(const std::string& kind) const override;
  std::vector<free_text::Alias> list_aliases(const std::string& kind) const override;
  std::optional<std::string> find_place(const std::string& key) const override;
  std::vector<std::string> list_neighbours(const std::string& place, int bearing) const override;

 protected:
  // Returns `command` if it reads back from the documented syntax. The rules assume of an order
  // all that the parser checks.
  std::optional<Command> reparse_command(const Command& command, const Verb& verb) const;
  // Appends the opponents of `player` in `battle` to `opponents`.
  void append_opponents(const Battle& battle, const std::string& player, std::vector<std::string>& opponents) const;
  // Appends the names that `name` implies by its part in `battle` to `related`.
  void append_related(const Battle& battle, const std::string& name, std::vector<std::string>& related) const;

 private:
  const PublicState& public_state_;
  const Vocabulary& vocabulary_;
};

// What a player knows, all of which comes from their `view`.
class PlayerKnowledge : public PublicKnowledge {
 public:
  PlayerKnowledge(const Rules& rules, const View& view, const Vocabulary& vocabulary)
      : PublicKnowledge(*view.public_state, vocabulary), rules_(rules), view_(view) {}

  std::vector<free_text::Alias> list_aliases(const std::string& kind) const override;
  std::vector<std::string> list_members(const std::string& kind) const override;
  std::string get_sender() const override { return view_.get_player_name(); }
  std::vector<std::string> list_opponents(const std::string& player) const override;
  std::vector<std::string> list_related(const std::string& name) const override;
  std::string get_location(const std::string& name) const override;
  int count_models(const std::string& name) const override;
  std::vector<Command> list_expected_orders() const override;
  std::string get_conflict_group(const std::string& verb) const override;
  bool has_standing_order(const std::string& conflict_group, const std::string& subject) const override;
  std::optional<Command> dry_run(const Command& command) const override;

 private:
  // Returns the player's force that is called `name` or has a unit called that, or null.
  const Force* find_containing_force(const std::string& name) const;

  const Rules& rules_;
  const View& view_;
  mutable std::size_t copied_force_count_ = 0;
};

}  // namespace fieldpost
