#include "daemon/cli/reference/declarations.hpp"

#include "base/yaml.hpp"
#include "daemon/games/campaign_files.hpp"
#include "daemon/templating/embedded_files.hpp"
#include "engine/framework/registry.hpp"
#include "engine/loader/loader.hpp"
#include "engine/turn/setup.hpp"

namespace fieldpost::reference {
namespace {

// Everything that a campaign has declared so far.
struct DeclarationSet {
  std::map<std::string, std::vector<SchemaGetter>> schema_getters;  // by part, in request order
  std::vector<std::string> steps;
  std::vector<Verb> orders;
  std::vector<Verb> referee_commands;
};

DeclarationSet get_declaration_set(const Campaign& campaign) {
  const SetupKeys& setup_keys = campaign.get_hooks<SetupKeys>();
  DeclarationSet declarations{{{"settings", campaign.settings_schemas},
                               {"game", setup_keys.game_keys.get_schemas()},
                               {"place", setup_keys.place_keys.get_schemas()},
                               {"player", setup_keys.player_keys.get_schemas()},
                               {"force", setup_keys.force_keys.get_schemas()},
                               {"unit", setup_keys.unit_keys.get_schemas()}},
                              get_keys(campaign.steps)};
  for (const OrderRule& rule : campaign.rules.orders) declarations.orders.push_back(rule.verb);
  for (const RefereeCommand& referee_command : campaign.referee_commands)
    declarations.referee_commands.push_back(referee_command.verb);
  return declarations;
}

// Returns the declarations in `after` that are not in `before`. A verb that `after` has altered counts as added.
DeclarationSet get_added_declarations(const DeclarationSet& before, DeclarationSet after) {
  for (auto& [part, schema_getters] : after.schema_getters)
    schema_getters.erase(schema_getters.begin(), schema_getters.begin() + std::ssize(before.schema_getters.at(part)));
  std::erase_if(after.steps, [&](const std::string& step) { return std::ranges::contains(before.steps, step); });
  for (const auto verb_list_member : {&DeclarationSet::orders, &DeclarationSet::referee_commands}) {
    std::erase_if(after.*verb_list_member, [&](const Verb& verb) {
      const Verb* previous_verb = find_by(before.*verb_list_member, &Verb::name, verb.name);
      return previous_verb != nullptr && format_usage(*previous_verb) == format_usage(verb);
    });
  }
  return after;
}

// Returns `remaining` without the declarations in `removed`.
DeclarationSet subtract_declarations(const DeclarationSet& removed, DeclarationSet remaining) {
  for (auto& part : remaining.schema_getters) {
    std::erase_if(part.second, [&](SchemaGetter schema_getter) {
      return std::ranges::contains(removed.schema_getters.at(part.first), schema_getter);
    });
  }
  std::erase_if(remaining.steps, [&](const std::string& step) { return std::ranges::contains(removed.steps, step); });
  for (const auto verb_list_member : {&DeclarationSet::orders, &DeclarationSet::referee_commands}) {
    std::erase_if(remaining.*verb_list_member, [&](const Verb& verb) {
      return find_by(removed.*verb_list_member, &Verb::name, verb.name) != nullptr;
    });
  }
  return remaining;
}

// Adds `verbs` to `merged_verbs`. If campaigns declare a verb with different fields, only the common fields are
// retained.
void merge_verbs(std::vector<Verb>& merged_verbs, const std::vector<Verb>& verbs) {
  for (const Verb& verb : verbs) {
    Verb* merged_verb = find_by(merged_verbs, &Verb::name, verb.name);
    if (merged_verb == nullptr) merged_verb = &merged_verbs.emplace_back(verb);
    std::erase_if(merged_verb->fields,
                  [&](const Field& field) { return find_by(verb.fields, &Field::keyword, field.keyword) == nullptr; });
    for (Field& field : merged_verb->fields) {
      if (find_by(verb.fields, &Field::keyword, field.keyword)->choices == field.choices) continue;
      field = {field.keyword, Field::Type::name, field.keyword, {}, field.required, field.is_list};
    }
  }
}

// Returns a built-in campaign's YAML maps for each part, as the source of sample values.
std::map<std::string, std::vector<Value>> collect_sample_maps(const CampaignFiles& files, const Value& settings) {
  const std::vector<Value> game(1, read_yaml(files.files.at("setup.yaml")));
  const std::vector<Value> map = get_values_at(game, "map");
  const std::vector<Value> players = flatten_values(get_values_at(game, "players"));
  const std::vector<Value> forces = flatten_values(get_values_at(players, "forces"));
  std::vector<Value> places = flatten_values(get_values_at(map, "places"));
  for (const Value& hex : flatten_values(get_values_at(map, "details"))) places.push_back(hex);
  return {{"settings", std::vector<Value>(1, settings)},
          {"game", game},
          {"place", places},
          {"player", players},
          {"force", forces},
          {"unit", flatten_values(get_values_at(forces, "units"))}};
}

bool has_key_name(const std::vector<Key>& keys, const Key& key) {
  return find_by(keys, &Key::name, key.name) != nullptr;
}

class DeclarationCollector {
 public:
  void add_campaign(const std::string& name) {
    const CampaignFiles files = open_campaign(name);
    const Value house_rules =
        campaigns_.empty() ? read_yaml(get_embedded_files().at("data/sample-house-rules.yaml")) : Value();
    const Value settings = merge_values(files.load_settings(), house_rules);
    const Source source{name, load_campaign(settings, cctz::utc_time_zone()), collect_sample_maps(files, settings)};
    campaigns_[name] = source.campaign;
    CampaignBuilder builder(settings, cctz::utc_time_zone());
    const Campaign& campaign = builder.get_campaign();
    for (const Value& mechanic_name : settings["mechanics"].get_items()) {
      const DeclarationSet before = get_declaration_set(campaign);
      get_mechanic_registry().at(mechanic_name.get_text())->declare(builder);
      record_declarations(mechanic_name.get_text(), get_added_declarations(before, get_declaration_set(campaign)),
                          source);
    }
    DeclarationSet common_declarations =
        subtract_declarations(get_declaration_set(campaign), get_declaration_set(*source.campaign));
    for (const Value::Member& table : house_rules["dice_tables"].get_members())
      std::erase(common_declarations.steps, table.first);
    const std::map<std::string, SchemaGetter> base_schemas{{"game", get_schema<Setup>},
                                                           {"place", get_schema<SiteSetup>},
                                                           {"player", get_schema<PlayerSetup>},
                                                           {"force", get_schema<ForceSetup>}};
    for (const auto& [part, schema_getter] : base_schemas)
      common_declarations.schema_getters[part].insert(common_declarations.schema_getters[part].begin(), schema_getter);
    common_declarations.schema_getters["settings"].push_back(get_schema<Tables>);
    record_declarations("", common_declarations, source);
  }

  Declarations build_declarations() {
    common_ = document_mechanic("");
    Declarations result{.common = common_, .campaigns = campaigns_};
    // A key that campaigns/common.yaml sets is not required.
    const Value common_defaults = read_yaml(get_embedded_files().at("campaigns/common.yaml"));
    for (Key& key : result.common.keys["settings"])
      key.is_required = key.is_required && common_defaults.find(key.name) == nullptr;
    for (const auto& [name, mechanic] : get_mechanic_registry()) {
      if (!entries_.contains(name)) result.documentation_errors.push_back("no shipped campaign lists " + name);
      result.mechanics.push_back(document_mechanic(name));
      result.mechanics.back().description.key = MessageKey("mechanic-" + name);
      result.mechanics.back().dependencies = mechanic->required_mechanics;
    }
    for (const std::string& error : glossary_.list_errors()) result.documentation_errors.push_back(error);
    return result;
  }

 private:
  struct Source {
    std::string name;
    std::shared_ptr<const Campaign> campaign;
    std::map<std::string, std::vector<Value>> sample_maps;
  };
  struct MechanicEntry {
    MechanicDeclarations mechanic_declarations;
    std::map<std::string, std::vector<SchemaGetter>> schema_getters;
    std::map<std::string, std::vector<Value>> sample_maps;
  };

  void record_declarations(const std::string& mechanic, DeclarationSet added_declarations, const Source& source) {
    MechanicEntry& entry = entries_[mechanic];
    MechanicDeclarations& mechanic_declarations = entry.mechanic_declarations;
    mechanic_declarations.campaigns.push_back(source.name);
    const std::vector<std::string>& turn_steps = source.campaign->turn_steps;
    std::ranges::stable_sort(added_declarations.steps, {}, [&](const std::string& step) {
      return std::ranges::find(turn_steps, step) - turn_steps.begin();
    });
    for (const std::string& step : added_declarations.steps) {
      append_unique(mechanic_declarations.steps, step);
      if (std::ranges::contains(source.campaign->refresh_steps, step))
        append_unique(mechanic_declarations.refresh_steps, step);
    }
    merge_verbs(mechanic_declarations.orders, added_declarations.orders);
    merge_verbs(mechanic_declarations.referee_commands, added_declarations.referee_commands);
    for (const auto& [part, schema_getters] : added_declarations.schema_getters) {
      for (const SchemaGetter schema_getter : schema_getters) append_unique(entry.schema_getters[part], schema_getter);
      for (const Value& map : source.sample_maps.at(part)) entry.sample_maps[part].push_back(map);
    }
  }

  MechanicDeclarations document_mechanic(const std::string& mechanic) {
    MechanicEntry& entry = entries_[mechanic];
    MechanicDeclarations mechanic_declarations = entry.mechanic_declarations;
    mechanic_declarations.mechanic = mechanic;
    for (const auto& [part, schema_getters] : entry.schema_getters) {
      std::vector<Key>& keys = mechanic_declarations.keys[part];
      for (const SchemaGetter schema_getter : schema_getters) {
        for (Key& key : glossary_.document_keys(schema_getter, part, mechanic, entry.sample_maps[part])) {
          // A mechanic that reads one of a setup's base keys declares it again.
          const bool is_base_key = part != "settings" && has_key_name(common_.keys[part], key);
          if (is_base_key || has_key_name(keys, key)) continue;
          keys.push_back(std::move(key));
        }
      }
    }
    return mechanic_declarations;
  }

  Glossary glossary_;
  MechanicDeclarations common_;
  std::map<std::string, std::shared_ptr<const Campaign>> campaigns_;
  std::map<std::string, MechanicEntry> entries_;
};

}  // namespace

Declarations collect_declarations() {
  DeclarationCollector collector;
  for (const std::string& name : list_builtin_campaigns()) collector.add_campaign(name);
  return collector.build_declarations();
}

}  // namespace fieldpost::reference
