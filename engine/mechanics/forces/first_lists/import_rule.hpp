#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/turn/membership.hpp"

namespace fieldpost {

// The conditions on a unit of an imported list. Every one that is set must hold; in a list, any one item suffices.
struct ImportCondition {
  std::vector<std::string> keywords;  // its category or a keyword
  std::vector<std::string> names;     // whole words of its name
  std::vector<std::string> options;   // whole words of one of its models, weapons or upgrades
  std::vector<std::string> types;     // the type that an earlier rule gave it
  std::vector<std::string> traits;    // a trait that an earlier rule gave it
  std::optional<int> min_models;
  std::optional<int> max_models;
  std::optional<bool> has_category;
  std::optional<bool> is_general;
  FIELDPOST_RECORD("keyword", keywords, "name", names, "option", options, "type", types, "trait", traits, "min_models",
                   min_models, "max_models", max_models, "has_category", has_category, "general", is_general)
};

// One item of the setting `list_import`. The first rule to give a field decides it, except that traits accumulate.
struct ImportRule {
  std::optional<ImportCondition> condition;
  Value fields;             // fields of `enlist`
  bool is_assumed = false;  // the receipt asks the player to check the fields that it gave
  FIELDPOST_RECORD("when", condition, "set", fields, "assumed", is_assumed)
};

// Returns the key of a field that `rule` sets, and that `verb` lacks or for which the value is invalid.
std::optional<std::string> find_invalid_field(const ImportRule& rule, const Verb& verb);

}  // namespace fieldpost
