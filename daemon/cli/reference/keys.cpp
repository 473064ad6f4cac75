#include "daemon/cli/reference/keys.hpp"

#include <format>

#include "base/yaml.hpp"
#include "daemon/templating/embedded_files.hpp"

namespace fieldpost::reference {
namespace {

constexpr const char* descriptions_file = "data/meanings.yaml";

// Returns the setup part, extensible by mechanics, that the key at `path` in `part` holds, or "".
std::string get_nested_part(const std::string& part, const std::string& path) {
  static const std::map<std::string, std::string> parts{
      {"game players", "player"}, {"game map.places", "place"}, {"player forces", "force"}, {"force units", "unit"}};
  const auto found = parts.find(part + " " + path);
  return found == parts.end() ? "" : found->second;
}

}  // namespace

std::vector<Value> get_values_at(const std::vector<Value>& maps, std::string_view key) {
  std::vector<Value> values;
  for (const Value& map : maps) {
    if (!map[key].has_kind(Value::Kind::null)) values.push_back(map[key]);
  }
  return values;
}

std::vector<Value> flatten_values(const std::vector<Value>& values) {
  std::vector<Value> elements;
  for (const Value& value : values) {
    elements.insert(elements.end(), value.get_items().begin(), value.get_items().end());
    for (const Value::Member& member : value.get_members()) elements.push_back(member.second);
  }
  return elements;
}

Glossary::Glossary() : descriptions_(read_yaml(get_embedded_files().at(descriptions_file))) {}

std::vector<Key> Glossary::document_keys(SchemaGetter schema_getter, const std::string& part,
                                         const std::string& mechanic, const std::vector<Value>& sample_maps) {
  return document_record_keys(schema_getter(), {part, mechanic}, sample_maps);
}

std::vector<Key> Glossary::document_record_keys(const Schema& record, const KeyScope& scope,
                                                const std::vector<Value>& sample_maps) {
  std::vector<Key> keys;
  for (const Schema::Key& declared_key : record.keys) {
    Key key{.name = std::string(declared_key.name), .is_required = declared_key.required};
    key.description = get_description(scope, key.name);
    key.part = get_nested_part(scope.part, scope.path + key.name);
    std::vector<Value> values = get_values_at(sample_maps, key.name);
    const auto first_nonempty = std::ranges::find_if(values, [](const Value& value) {
      return !value.get_text().empty() || !flatten_values(std::vector<Value>(1, value)).empty();
    });
    if (first_nonempty != values.end()) key.sample = *first_nonempty;
    Schema schema = declared_key.get_schema();
    for (; schema.get_item_schema != nullptr; schema = schema.get_item_schema()) {
      key.kinds.push_back(schema.kind);
      values = flatten_values(values);
    }
    key.kinds.push_back(schema.kind);
    if (key.part.empty()) {
      key.keys = document_record_keys(schema, {scope.part, scope.mechanic, scope.path + key.name + "."}, values);
    }
    keys.push_back(std::move(key));
  }
  return keys;
}

std::string Glossary::get_description(const KeyScope& scope, const std::string& name) {
  const std::string part = scope.part == "unit" ? "force" : scope.part;
  const std::string path = scope.path + name;
  for (const std::string& entry : {path + " of " + scope.mechanic, path, scope.path.empty() ? path : "any." + name}) {
    if (const Value* description = descriptions_[part].find(entry)) {
      used_entries_.insert(part + ": " + entry);
      return description->get_text();
    }
  }
  missing_entries_.insert(part + ": " + path);
  return "";
}

std::vector<std::string> Glossary::list_errors() const {
  const std::string file = descriptions_file;
  std::vector<std::string> errors;
  for (const std::string& entry : missing_entries_) errors.push_back(file + " has no meaning for " + entry);
  for (const auto& [part, entries] : descriptions_.get_members()) {
    for (const auto& [entry, description] : entries.get_members()) {
      if (used_entries_.contains(part + ": " + entry)) continue;
      errors.push_back(std::format("{}:{}: nothing declares {}", file, description.line, entry));
    }
  }
  return errors;
}

}  // namespace fieldpost::reference
