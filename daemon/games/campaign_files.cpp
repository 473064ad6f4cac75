#include "daemon/games/campaign_files.hpp"

#include "base/text.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/presentation/line_results.hpp"
#include "daemon/templating/embedded_files.hpp"
#include "engine/loader/loader.hpp"
#include "engine/rules/rulebook_values.hpp"
#include "engine/scripting/house_rules.hpp"

namespace fieldpost {
namespace {

constexpr std::string_view campaigns_directory = "campaigns/";

// Mustache cannot iterate over a map or join a list, so each KEY gains KEY_rows or KEY_text.
Value add_derived_keys(const Value& settings) {
  if (std::ranges::contains(std::array{"false", "no", "off"}, fold_case(settings.get_text()))) return false;
  // YAML scalars are text, and a plural mark "(s)" follows only a number.
  if (const auto number = parse_number(settings.get_text()); number && std::to_string(*number) == settings.get_text())
    return *number;
  Value result = settings.has_kind(Value::Kind::list) ? Value(Value::Items()) : settings;
  for (const Value& item : settings.get_items()) result.push_back(add_derived_keys(item));
  for (const auto& [key, member] : settings.get_members()) {
    const Value converted_member = result.set(key, add_derived_keys(member));
    Value::Items rows;
    for (const auto& row : member.get_members()) {
      rows.push_back({{"key", row.first},
                      {"value", converted_member[row.first]},
                      {"rows", converted_member[row.first + "_rows"]},
                      {"more", &row != &member.get_members().back()}});
    }
    if (!rows.empty()) result.set(key + "_rows", std::move(rows));
    std::vector<std::string> texts;
    for (const Value& item : member.get_items()) {
      std::vector<std::string> parts;
      for (const Value& part : item.get_items()) parts.push_back(part.get_text());
      texts.push_back(parts.empty() ? item.get_text() : join(parts, " + "));
    }
    if (!texts.empty()) result.set(key + "_text", join(texts, ", "));
  }
  return result;
}

// Scripts are stored in the settings, so a game has its own copy and a replay needs no file.
Value collect_scripts(const CampaignFiles& campaign) {
  Value script_texts;
  for (const auto& file : campaign.files) {
    const std::filesystem::path path = file.first;
    if (fold_case(path.extension().string()) != ".lua") continue;
    with_file_context(campaign.get_path(file.first), [&] {
      if (path.parent_path() != scripts_key || path.extension() != ".lua" || path.stem().has_extension())
        reject_order("script-misplaced"_msg);
      script_texts.set(path.stem().string(), decode_file(file.second));
    });
  }
  return script_texts.get_members().empty() ? Value() : Value{{std::string(scripts_key), script_texts}};
}

}  // namespace

std::shared_ptr<const Templates> load_campaign_templates(const std::map<std::string, std::string>& files) {
  constexpr std::string_view directory = "templates/";
  Templates::Files overrides;
  for (const auto& [path, text] : files) {
    if (path.starts_with(directory)) overrides.emplace(path.substr(directory.size()), text);
  }
  return overrides.empty() ? Templates::get_default() : std::make_shared<const Templates>(overrides);
}

Value CampaignFiles::load_settings() const {
  const auto campaign_file = files.find("campaign.yaml");
  if (campaign_file == files.end())
    throw UserError(directory + " has no campaign.yaml. Start one with “fieldpost campaign copy”.");
  return with_file_context(get_path("campaign.yaml"), [&] {
    const Value document = read_document(campaign_file->second);
    Value merged_settings =
        merge_values(merge_values(read_document(get_embedded_files().at("campaigns/common.yaml")), document),
                     collect_scripts(*this));
    merged_settings.line = document.line;
    try {
      load_campaign(merged_settings, cctz::utc_time_zone());
    } catch (ValidationError& validation_error) {
      for (Diagnostic& diagnostic : validation_error.diagnostics) {
        if (files.contains(diagnostic.file)) diagnostic.file = get_path(diagnostic.file);
      }
      throw;
    }
    return merged_settings;
  });
}

std::vector<std::string> list_builtin_campaigns() {
  std::vector<std::string> names;
  for (const auto& file : get_embedded_files()) {
    if (!file.first.starts_with(campaigns_directory) || !file.first.ends_with("/campaign.yaml")) continue;
    const std::string_view relative_path = file.first.substr(campaigns_directory.size());
    names.emplace_back(relative_path.substr(0, relative_path.find('/')));
  }
  return names;
}

CampaignFiles open_campaign(const std::string& name) {
  const std::vector<std::string> builtin_names = list_builtin_campaigns();
  // A directory takes precedence, because an edited copy may have its original's name.
  if (std::filesystem::exists(std::filesystem::path(name) / "campaign.yaml")) return {name, read_directory(name)};
  if (std::ranges::contains(builtin_names, name)) {
    CampaignFiles campaign{std::string(campaigns_directory) + name};
    const std::string prefix = campaign.directory + "/";
    for (const auto& [path, text] : get_embedded_files()) {
      if (path.starts_with(prefix)) campaign.files[std::string(path.substr(prefix.size()))] = text;
    }
    return campaign;
  }
  throw UserError("“" + name + "” is neither a folder with a campaign.yaml nor one of: " + join(builtin_names, ", ") +
                  ".");
}

std::string render_rulebook(const std::map<std::string, std::string>& files, const Rules& rules) {
  const auto get_file_text = [&](const std::string& file) {
    return files.contains(file) ? decode_file(files.at(file)) : std::string();
  };
  if (!files.contains("rulebook.mustache")) return get_file_text("RULES.md");
  const auto campaign = load_campaign(rules.settings, cctz::utc_time_zone());
  Value settings = rules.settings;
  for (const auto& add_values : campaign->get_hooks<RulebookHooks>().value_writers) add_values(settings);
  Value model = add_derived_keys(settings);
  model.set("verbs", describe_verbs(rules.verbs, "verb"));
  const auto templates = load_campaign_templates(files);
  const Value house_rules = make_house_rulebook(*campaign);
  return templates->render_text(get_file_text("rulebook.mustache"), model) + "\n" +
         (house_rules.get_members().empty() ? "" : templates->render_file("house-rules.md", house_rules, {})) +
         templates->render_file("common-rules.md", model, {});
}

cctz::time_zone load_time_zone(const std::string& name, int line) {
  cctz::time_zone zone = cctz::utc_time_zone();
  // cctz would interpret these as a file path, or as the local time zone.
  const bool is_name = name.find_first_of(".:") == std::string::npos && !name.starts_with('/') && name != "localtime";
  if (!name.empty() && (!is_name || !cctz::load_time_zone(name, &zone))) {
    throw ValidationError(Diagnostic{{"timezone-unknown"_msg, {{"name", name}}}, line});
  }
  return zone;
}

}  // namespace fieldpost
