// The model of templates/reference.md.

#include "base/text.hpp"
#include "daemon/cli/reference/reference.hpp"
#include "daemon/presentation/line_results.hpp"
#include "engine/model/order.hpp"
#include "engine/scripting/script_interface.hpp"

namespace fieldpost::reference {
namespace {

constexpr std::size_t sample_width = 40;

// Returns `value` as one line of YAML. A long list or table is truncated with "...".
std::string format_sample(const Value& value) {
  std::vector<std::string> entries;
  for (const Value& item : value.get_items()) entries.push_back(format_sample(item));
  for (const auto& [key, member] : value.get_members()) entries.push_back(key + ": " + format_sample(member));
  std::string text;
  for (const std::string& entry : entries) {
    const bool fits = text.empty() || text.size() + entry.size() <= sample_width;
    text += (text.empty() ? "" : ", ") + (fits ? entry : "...");
    if (!fits) break;
  }
  if (value.has_kind(Value::Kind::list)) return "[" + text + "]";
  return value.has_kind(Value::Kind::map) ? "{" + text + "}" : truncate_text(value.get_text(), sample_width);
}

std::string format_type(const Key& key) {
  static const std::map<Schema::Kind, std::string> names{
      {Schema::Kind::any, "see meaning"}, {Schema::Kind::flag, "flag"},     {Schema::Kind::number, "number"},
      {Schema::Kind::text, "text"},       {Schema::Kind::duration, "time"}, {Schema::Kind::list, "list"},
      {Schema::Kind::table, "table"},     {Schema::Kind::record, "group"}};
  std::string text = names.at(key.kinds.front());
  for (const Schema::Kind kind : std::span(key.kinds).subspan(1)) {
    if (kind != Schema::Kind::any) text += " of " + names.at(kind) + "s";
  }
  return text;
}

void add_key_rows(const std::vector<Key>& keys, const std::string& parent_path, const std::string& part, Value& rows) {
  for (const Key& key : keys) {
    // A group's sample would repeat the rows below it.
    const bool shows_sample = key.part.empty() && (key.keys.empty() || key.kinds.size() > 1);
    rows.push_back({{"key", parent_path + key.name},
                    {"part", part},
                    {"type", format_type(key)},
                    {"required", key.is_required},
                    {"meaning", key.description},
                    {"sample", shows_sample ? format_sample(key.sample) : ""}});
    std::string path = parent_path + key.name;
    for (const Schema::Kind kind : key.kinds)
      path += kind == Schema::Kind::table ? ".NAME" : kind == Schema::Kind::list ? ".N" : ".";
    add_key_rows(key.keys, path, part, rows);
  }
}

std::string format_names(const std::vector<std::string>& names, std::string (*format_name)(const std::string&)) {
  std::vector<std::string> formatted_names;
  for (const std::string& name : names) formatted_names.push_back(format_name(name));
  return join(formatted_names, ", ");
}

std::string format_code(const std::string& name) { return "`" + name + "`"; }
std::string format_link(const std::string& name) { return "[`" + name + "`](#" + name + ")"; }
std::string format_campaign_link(const std::string& name) {
  return "[" + name + "](../campaigns/" + name + "/campaign.yaml)";
}

Value make_section(const MechanicDeclarations& declarations) {
  Value settings_rows = Value::Items();
  Value setup_rows = Value::Items();
  const auto add_part_rows = [&](const std::string& part, Value& rows) {
    const auto keys = declarations.keys.find(part);
    if (keys != declarations.keys.end()) add_key_rows(keys->second, "", part, rows);
  };
  add_part_rows("settings", settings_rows);
  for (const char* part : setup_parts) add_part_rows(part, setup_rows);
  return {{"mechanic", declarations.mechanic},
          {"does", declarations.mechanic.empty() ? Value() : make_message_argument(declarations.description)},
          {"needs", format_names(declarations.dependencies, format_link)},
          {"campaigns", format_names(declarations.campaigns, format_campaign_link)},
          {"steps", format_names(declarations.steps, format_code)},
          {"refresh", format_names(declarations.refresh_steps, format_code)},
          {"settings", std::move(settings_rows)},
          {"setup", std::move(setup_rows)},
          {"orders", describe_verbs(declarations.orders, "verb")},
          {"powers", describe_verbs(declarations.referee_commands, "power")}};
}

}  // namespace

std::string format_markdown(const Declarations& declarations) {
  Value sections;
  sections.push_back(make_section(declarations.common));
  for (const MechanicDeclarations& mechanic : declarations.mechanics) sections.push_back(make_section(mechanic));
  const auto templates = Templates::get_default();
  return templates->render_file("reference.md", {{"sections", std::move(sections)}}, {}) + "\n" +
         templates->render_file("script-interface.md", make_script_reference(), {});
}

}  // namespace fieldpost::reference
