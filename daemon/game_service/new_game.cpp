#include "daemon/game_service/new_game.hpp"

#include <set>

#include "daemon/commands/access.hpp"
#include "daemon/game_service/price_files.hpp"
#include "daemon/game_service/setup_backdrop.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/notifications/notifier.hpp"
#include "daemon/platform/crypto.hpp"
#include "daemon/platform/files.hpp"
#include "engine/loader/loader.hpp"
#include "engine/turn/advance.hpp"
#include "engine/turn/setup.hpp"
#include "engine/turn/source_lines.hpp"

namespace fieldpost {
namespace {

std::vector<Contact> make_contacts(const Setup& setup, const std::string& daemon_address) {
  Deserializer deserializer;
  const auto choose_format = [&](const std::optional<std::string>& requested_format, const std::string& fallback_format,
                                 int line) {
    return deserializer.match_choice("report_format", requested_format.value_or(fallback_format), {"html", "text"},
                                     line);
  };
  const std::string default_format = choose_format(setup.report_format, "html", setup.line);
  deserializer.throw_if_errors();
  std::vector<Contact> contacts{{.player_id = referee, .format = default_format}};
  std::set<std::string> addresses;
  for (const PlayerSetup& player : setup.players) {
    const std::string address = player.email.value_or("");
    const Value arguments{{"address", address}, {"key", "email"}};
    if (!mail::is_valid_address(address)) {
      deserializer.add_error(player.line, {player.email ? "address-invalid"_msg : "key-missing"_msg, arguments});
    } else if (mail::get_address_key(address) == mail::get_address_key(daemon_address)) {
      deserializer.add_error(player.line, {"address-is-ours"_msg, arguments});
    } else if (!addresses.insert(mail::get_address_key(address)).second) {
      deserializer.add_error(player.line, {"address-twice"_msg, arguments});
    }
    load_time_zone(player.timezone.value_or(""), player.line);
    contacts.push_back({.player_id = static_cast<PlayerId>(contacts.size() - 1),
                        .address = address,
                        .format = choose_format(player.report_format, default_format, player.line),
                        .timezone = player.timezone.value_or("")});
  }
  deserializer.throw_if_errors();
  return contacts;
}

Value copy_with_line(const Value& value, int line) {
  Value copy = value;
  if (value.has_kind(Value::Kind::list)) copy = Value::Items();
  for (const Value& item : value.get_items()) copy.push_back(copy_with_line(item, line));
  for (const auto& [key, member] : value.get_members()) copy.set(key, copy_with_line(member, line));
  copy.line = line;
  return copy;
}

// `settings` is valid without `rules`, so any error is reported at a line of `rules`.
Value merge_rules(const Value& settings, const Value& rules) {
  if (rules.has_kind(Value::Kind::null)) return settings;
  if (!rules.has_kind(Value::Kind::map))
    throw ValidationError(Diagnostic{{"expected-map"_msg, {{"key", "rules"}}}, rules.line});
  return merge_values(copy_with_line(settings, rules.line), rules);
}

GamePlan make_game_plan(const CampaignFiles& campaign, const Value& settings, const Value& document, const Setup& setup,
                        const std::string& setup_file, bool is_map_only) {
  GamePlan game_plan{{.settings = merge_rules(settings, setup.rules), .timezone = setup.timezone.value_or("")}};
  for (const auto& [path, text] : campaign.files) {
    if (path.starts_with("templates/") || path == "rulebook.mustache" || path == "RULES.md")
      game_plan.campaign_snapshot.files[path] = text;
  }
  const auto loaded_campaign =
      load_campaign(game_plan.campaign_snapshot.settings,
                    load_time_zone(game_plan.campaign_snapshot.timezone, document["timezone"].line));
  try {
    game_plan.world =
        is_map_only
            ? build_empty_world(*loaded_campaign, setup)
            : build_world(*loaded_campaign,
                          import_price_files(*loaded_campaign, setup, std::filesystem::path(setup_file).parent_path()));
  } catch (ValidationError& validation_error) {
    for (Diagnostic& diagnostic : validation_error.diagnostics)
      diagnostic.clause = loaded_campaign->rules.find_clause(diagnostic.cause);
    throw;
  }
  add_backdrop(game_plan, campaign, setup_file, setup.map, document["map"]["picture"].line);
  return game_plan;
}

// Runs `task`, and sets `setup_file` and the closest line on the diagnostics that it throws.
template <class Task>
auto with_setup_context(const std::string& setup_file, const Value& document, Task task) {
  try {
    return with_file_context(setup_file, task);
  } catch (ValidationError& validation_error) {
    for (Diagnostic& diagnostic : validation_error.diagnostics) refine_error_line(diagnostic, document);
    throw;
  }
}

// `name` is also used as a directory name in the data directory.
void require_game_name(const std::string& name) {
  const auto is_forbidden = [](char character) {
    return std::string_view("/\\[]").contains(character) || static_cast<unsigned char>(character) < ' ';
  };
  if (find_setup_name_error(name) || name.starts_with('.') || std::ranges::any_of(name, is_forbidden)) {
    throw UserError("“" + name + "” cannot be a game's name. Use up to 60 letters, digits, spaces and hyphens.");
  }
}

}  // namespace

Value read_setup_file(const CampaignFiles& campaign, const std::optional<std::string>& file) {
  if (!file && !campaign.files.contains("setup.yaml")) throw UserError(campaign.directory + " has no setup.yaml.");
  return with_file_context(file.value_or(campaign.get_path("setup.yaml")),
                           [&] { return read_document(file ? read_bytes(*file) : campaign.files.at("setup.yaml")); });
}

std::shared_ptr<const Campaign> load_setup_campaign(const CampaignFiles& campaign, const Value& document,
                                                    const std::string& setup_file) {
  const Value settings = campaign.load_settings();
  return with_setup_context(setup_file, document, [&] {
    const Setup setup = read_setup(document);
    return load_campaign(merge_rules(settings, setup.rules),
                         load_time_zone(setup.timezone.value_or(""), document["timezone"].line));
  });
}

GamePlan build_world_plan(const CampaignFiles& campaign, const Value& document, const std::string& setup_file) {
  const Value settings = campaign.load_settings();
  return with_setup_context(setup_file, document, [&] {
    const Setup setup = read_setup(document);
    return make_game_plan(campaign, settings, document, setup, setup_file, setup.players.empty());
  });
}

GamePlan build_game_plan(const CampaignFiles& campaign, const Value& document, const std::string& setup_file,
                         const std::string& daemon_address) {
  const Value settings = campaign.load_settings();
  return with_setup_context(setup_file, document, [&] {
    const Setup setup = read_setup(document);
    GamePlan game_plan = make_game_plan(campaign, settings, document, setup, setup_file, false);
    game_plan.contacts = make_contacts(setup, daemon_address);
    return game_plan;
  });
}

Game& start_game(UnitOfWork& unit_of_work, std::string_view game_name, GamePlan game_plan,
                 std::optional<std::string> seed) {
  const std::string name(game_name);
  require_game_name(name);
  if (find_game(unit_of_work.store, name))
    throw UserError("There is a game called “" + name + "” already. Choose another name.");
  game_plan.campaign_snapshot.is_seeded = seed.has_value();
  game_plan.world.dice.secret = seed ? std::move(*seed) : generate_random_hex(32);
  const RowId game_id = add_game(unit_of_work.store, name, game_plan.campaign_snapshot, unit_of_work.get_time());
  for (Contact& contact : game_plan.contacts) {
    contact.game = game_id;
    save_contact(unit_of_work.store, contact);
  }
  const auto campaign =
      load_campaign(game_plan.campaign_snapshot.settings, load_time_zone(game_plan.campaign_snapshot.timezone));
  InputResult input_result = begin_first_turn(*campaign, game_plan.world, unit_of_work.get_time());
  const Blob packed_world = pack_world(game_plan.world);
  save_world(unit_of_work.store, game_id, 0, packed_world);
  add_snapshot(unit_of_work.store, game_id, {0, 1, SnapshotKind::opening, FIELDPOST_VERSION}, packed_world);

  Game& game = unit_of_work.get_game(game_id);
  publish_event(unit_of_work, game, GameStartedEvent{});
  publish_events(unit_of_work, game, process_input_result(unit_of_work, game, std::move(input_result)));
  return game;
}

}  // namespace fieldpost
