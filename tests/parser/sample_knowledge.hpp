#pragma once

#include <optional>
#include <string>
#include <vector>

#include "parser/free_text/reader.hpp"
#include "parser/orders.hpp"
#include "sample_game.hpp"

namespace fieldpost::sample {

// What Ana knows of the sample game: every force is hers, and stands at C3.
class Knowledge : public free_text::SenderKnowledge {
 public:
  explicit Knowledge(const Names& names) : names_(names) {}

  std::vector<std::string> list_names(const std::string& kind) const override {
    const bool is_known_kind = kind == "force" || kind == "place" || kind == "player";
    return is_known_kind ? names_.get_candidates(kind) : std::vector<std::string>();
  }
  std::optional<std::string> find_place(const std::string& key) const override { return names_.find("place", key); }
  std::string get_sender() const override { return "Ana"; }
  std::vector<std::string> list_opponents(const std::string& player) const override {
    return {player == "Ana" ? "Bob" : "Ana"};
  }
  std::string get_location(const std::string& name) const override {
    return names_.find("force", fold_case(name)) ? "C3" : "";
  }
  std::vector<std::string> list_neighbours(const std::string& place, int bearing) const override {
    return place == "C3" && bearing == 180 ? std::vector<std::string>{"C4"} : std::vector<std::string>();
  }
  int count_models(const std::string& /*name*/) const override { return 5; }

 private:
  const Names& names_;
};

}  // namespace fieldpost::sample
