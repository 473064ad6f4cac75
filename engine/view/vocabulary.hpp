#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/view/rules.hpp"
#include "parser/orders.hpp"

namespace fieldpost {

// The public names of places and players, and the names that `get_names` returns for other kinds.
class GameVocabulary : public Vocabulary {
 public:
  using NameProvider = std::function<std::vector<std::string>(std::string_view kind)>;
  GameVocabulary(const PublicState& public_state, NameProvider get_names)
      : public_state_(public_state), get_names_(std::move(get_names)) {}
  GameVocabulary(const Rules& rules, const View& view);

  std::optional<std::string> find(std::string_view kind, std::string_view folded_name) const override;
  std::vector<std::string> get_candidates(std::string_view kind) const override;

 private:
  using NameTable = std::map<std::string, std::string, std::less<>>;

  const PublicState& public_state_;
  NameProvider get_names_;
  mutable std::map<std::string, NameTable, std::less<>> indexes_;
};

// Parses the orders in `text` using the names known to `view`.
ParsedOrders read_orders(const Rules& rules, const View& view, std::string_view text);

// Returns the orders, in the documented syntax, that `reply_line` makes of `proposal`; or nullopt if it is no answer.
std::optional<std::string> complete_proposal(const Rules& rules, const View& view, const Proposal& proposal,
                                             std::string_view reply_line);

// Returns the likeliest meaning of `line` in the documented syntax, or "" if it has no complete one.
std::string translate_orders(const Rules& rules, const View& view, std::string_view line);

}  // namespace fieldpost
