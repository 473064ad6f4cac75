#pragma once

#include <set>
#include <string>
#include <vector>

#include "engine/model/schema.hpp"

namespace fieldpost::reference {

// A documented key of campaign.yaml or setup.yaml.
struct Key {
  std::string name;
  std::vector<Schema::Kind> kinds;  // the outermost first: a table, of lists, of strings
  bool is_required = false;
  std::string description;
  Value sample;
  std::vector<Key> keys;  // of the record that it holds
  std::string part;       // instead of `keys`, the part of a setup whose keys it holds: "player"
};

// Looks up key descriptions in data/meanings.yaml, and tracks its missing and unused entries.
class Glossary {
 public:
  Glossary();

  // Returns the keys of the record that `schema_getter` describes. `part` is "settings" or a part of a setup, and
  // `sample_maps` supply sample values.
  std::vector<Key> document_keys(SchemaGetter schema_getter, const std::string& part, const std::string& mechanic,
                                 const std::vector<Value>& sample_maps);

  std::vector<std::string> list_errors() const;

 private:
  struct KeyScope {
    std::string part;
    std::string mechanic;
    std::string path;  // of the parent keys, each followed by a dot
  };

  std::vector<Key> document_record_keys(const Schema& record, const KeyScope& scope,
                                        const std::vector<Value>& sample_maps);
  std::string get_description(const KeyScope& scope, const std::string& name);

  Value descriptions_;
  std::set<std::string> used_entries_;
  std::set<std::string> missing_entries_;
};

// Returns the value at `key` in each of `maps` that has one.
std::vector<Value> get_values_at(const std::vector<Value>& maps, std::string_view key);
// Returns the items of each list and the members of each table in `values`.
std::vector<Value> flatten_values(const std::vector<Value>& values);

}  // namespace fieldpost::reference
