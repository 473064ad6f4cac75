#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "base/text.hpp"
#include "parser/verb.hpp"

// Verbs of every form and names that are hard to parse, for tests and fuzzing.
namespace fieldpost::sample {

class Names : public Vocabulary {
 public:
  Names() {
    for (const char* force : {"Iron Fists", "Outriders", "Road to Glory", "O'Brien's Own", "1st Co.",
                              "Kill, Maim, Burn", "Squad #3", "'Ard Boyz", "Große Jäger", "Ready"}) {
      add_name("force", force);
    }
    for (const char* place : {"C3", "C4", "D3", "D4", "F6", "Port Royal"}) add_name("place", place);
    for (const char* player : {"Ana", "Bob", "Mary Ann"}) add_name("player", player);
  }

  void add_name(const std::string& kind, const std::string& name) { names_[kind][fold_case(name)] = name; }

  std::optional<std::string> find(std::string_view kind, std::string_view folded_name) const override {
    const auto& names_of_kind = names_.at(std::string(kind));
    const auto found = names_of_kind.find(std::string(folded_name));
    return found == names_of_kind.end() ? std::nullopt : std::optional(found->second);
  }

  std::vector<std::string> get_candidates(std::string_view kind) const override {
    std::vector<std::string> all_names;
    for (const auto& [folded_name, name] : names_.at(std::string(kind))) all_names.push_back(name);
    return all_names;
  }

 private:
  std::map<std::string, std::map<std::string, std::string>> names_;
};

inline const std::vector<Verb>& get_verbs() {
  using enum Field::Type;
  static const std::vector<Verb> all_verbs = [] {
    const Field forces{.type = name, .kind = "force", .required = true, .is_list = true};
    const Field force{.type = name, .kind = "force", .required = true};
    const Field place{.type = name, .kind = "place", .required = true};
    const Field player{.type = name, .kind = "player", .required = true};
    const Field message{.type = prose, .required = true, .is_list = true};
    const Field reason_field{"because", prose};
    return std::vector<Verb>{
        {"move",
         forces,
         {{"to", name, "place", {}, true},
          {"via", name, "place", {}, false, true},
          {"style", choice, "", {"advance", "recon", "night raid", "dig-in"}}}},
        {"buy",
         {.type = new_name, .kind = "force", .required = true},
         {{"at", name, "place", {}, true}, {"models", number}}},
        {"rename", force, {{"to", new_name, "force", {}, true}}},
        {"losses", force, {{"models", number}}},
        {"disband", forces},
        {"fall-back", forces},
        {"result", place, {{"winner", name, "player"}, {"draw", flag}}},
        {"dispute", place, {reason_field}},
        {"tell", player, {message}},
        {"ask", message},
        {"approve", {.type = number, .required = true, .is_list = true}},
        {"extend", {.type = number, .required = true}, {{"days", flag}, {"hours", flag}}},
        {"set", player, {{"treasury", number, "", {}, true}}},
        {"set", place, {{"owner", name, "player", {}, true}}},
        {"help", {.type = choice, .choices = {"move", "buy"}}},
        {"pause", {}, {reason_field}},
        {"draw"},
        {"ready"},
        {"run"},
    };
  }();
  return all_verbs;
}

// Returns the declaration that `command` was parsed with.
inline const Verb& get_verb(const Command& command) {
  return *std::ranges::find_if(get_verbs(), [&](const Verb& verb) {
    return verb.name == command.verb &&
           std::ranges::all_of(command.fields.get_members(), [&](const Value::Member& member) {
             return std::ranges::count(verb.fields, member.first, get_field_key) > 0;
           });
  });
}

}  // namespace fieldpost::sample
