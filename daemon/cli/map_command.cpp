// The subcommand `map`.

#include "daemon/cli/map_command.hpp"

#include <cmath>
#include <format>
#include <iostream>

#include "base/text.hpp"
#include "daemon/cli/list_files.hpp"
#include "daemon/game_service/new_game.hpp"
#include "daemon/games/game_map.hpp"
#include "daemon/map_image/map_model.hpp"
#include "daemon/platform/crypto.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/setup/fairness.hpp"
#include "daemon/setup/map_generator.hpp"
#include "daemon/setup/setup_import.hpp"
#include "daemon/setup/yaml_writer.hpp"

namespace fieldpost {
namespace {

void require_connected_map(const SetupAnalysis& setup_analysis) {
  Deserializer deserializer;
  for (const PlaceId place : find_disconnected_places(setup_analysis.get_map())) {
    deserializer.add_error(setup_analysis.get_setup().map.places[to_index(place)].line,
                           {"map-place-cut-off"_msg, {{"place", setup_analysis.get_map().get_name(place)}}});
  }
  deserializer.throw_if_errors();
}

std::string format_fairness_report(const SetupAnalysis& setup_analysis) {
  const Fairness fairness = measure_fairness(setup_analysis);
  const Templates& templates = *Templates::get_default();
  const Map& map = setup_analysis.get_map();
  std::string text = templates.render_message({"map-summary"_msg,
                                               {{"hexes", map.is_grid()},
                                                {"squares", map.layout.shape == CellShape::square},
                                                {"columns", map.columns},
                                                {"rows", map.rows},
                                                {"places", map.size()}}}) +
                     "\n";
  if (fairness.starts.size() < 2) return text + templates.render_message({"map-no-starts"_msg}) + "\n";
  for (const StartMetrics& start : fairness.starts) {
    text += templates.render_message({"map-start"_msg,
                                      {{"player", start.player_name},
                                       {"at", map.get_name(start.start)},
                                       {"opposed", start.opponent_distance != Map::unreachable},
                                       {"rival", start.opponent_distance},
                                       {"places", start.land_count},
                                       {"several", start.land_count != 1},
                                       {"worth", start.nearby_value},
                                       {"share", std::lround(start.voronoi_value)}}}) +
            "\n";
  }
  return text +
         templates.render_message({"map-gaps"_msg,
                                   {{"reach", fairness.radius},
                                    {"near", fairness.get_nearby_gap_percent()},
                                    {"far", fairness.get_share_gap_percent()}}}) +
         "\n";
}

void draw_setup(const Rules& rules, const GamePlan& plan, const SetupAnalysis& setup_analysis,
                const std::string& file) {
  map_image::MapModel map_model = map_image::make_public_model(plan.world.public_state);
  map_image::add_marks(map_model, rules, nullptr);
  for (std::size_t index = 0; index < plan.world.public_state.players.size(); ++index) {
    if (setup_analysis.get_home(index).empty()) continue;
    map_model.tokens[setup_analysis.get_home(index).front()].push_back(
        {map_image::Token::Kind::sighted, static_cast<PlayerId>(index)});
  }
  write_bytes(file, map_image::draw_map_model(map_model, *Templates::get_default(),
                                              get_backdrop(plan.campaign_snapshot), get_image_format(file)));
}

// Validates `document`, draws its map if --draw is set, and returns the fairness report.
std::string validate_setup_map(const Invocation& invocation, const CampaignFiles& campaign, const Value& document,
                               const std::string& file) {
  return with_file_context(file, [&] {
    const auto loaded_campaign = load_setup_campaign(campaign, document, file);
    const SetupAnalysis setup_analysis(*loaded_campaign, document);
    const GamePlan plan = build_world_plan(campaign, document, file);
    // Drawn before the connectivity check, because the image shows where a link is missing.
    if (const auto image_file = invocation.find_option("draw"))
      draw_setup(loaded_campaign->rules, plan, setup_analysis, *image_file);
    require_connected_map(setup_analysis);
    return format_fairness_report(setup_analysis);
  });
}

std::optional<std::string> find_new_output_file(const Invocation& invocation) {
  std::optional<std::string> output = invocation.find_option("output");
  if (output && std::filesystem::exists(*output))
    throw UserError(*output + " exists already. Remove it, or choose another name.");
  return output;
}

// Writes `yaml` to `output`, or else to standard output, and `report` to whichever stream is free.
void write_setup(const std::optional<std::string>& output, const std::string& yaml, const std::string& report) {
  if (output) {
    write_bytes(*output, yaml);
  } else {
    std::cout << yaml;
  }
  (output ? std::cout : std::cerr) << report;
}

int import_map_file(const Invocation& invocation, const CampaignFiles& campaign) {
  if (invocation.has_option("players") || invocation.has_option("seed") || invocation.has_option("armies"))
    throw UsageError("--players, --seed and --armies are for generating a map, so leave them out");
  const std::optional<std::string> output = find_new_output_file(invocation);
  const std::string& file = invocation.operands[1];
  const auto loaded_campaign = load_setup_campaign(campaign, {{"map", Value::Members()}}, file);
  const ConvertedMap converted = import_setup(*loaded_campaign, file, invocation.find_option("terrain").value_or(""));
  const std::string yaml = format_setup_yaml(converted.setup);
  const Templates& templates = *Templates::get_default();
  std::string report;
  for (const Message& remark : converted.remarks) report += templates.render_message(remark) + "\n";
  report += templates.render_message(
                {"import-done"_msg, {{"terrains", join(get_keys(loaded_campaign->tables.terrain), ", ")}}}) +
            "\n";
  report += validate_setup_map(invocation, campaign, read_document(yaml), "the imported map");
  write_setup(output, yaml, report);
  return 0;
}

int generate_map(const Invocation& invocation, const CampaignFiles& campaign) {
  const int player_count = invocation.get_number_option("players", 0);
  if (player_count < 2 || player_count > max_generated_map_players)
    throw UsageError(std::format("give a FILE to check, or --players from 2 to {}", max_generated_map_players));
  const std::optional<std::string> output = find_new_output_file(invocation);
  const std::string seed = invocation.find_option("seed").value_or(generate_random_hex(3));
  const std::string sample_file = campaign.get_path("setup.yaml");
  const Value sample_setup = read_setup_file(campaign, std::nullopt);
  const auto loaded_campaign = load_setup_campaign(campaign, sample_setup, sample_file);
  // Only a campaign that accepts army lists by mail declares the key `start`.
  const bool include_armies =
      invocation.has_option("armies") ||
      find_by(loaded_campaign->get_hooks<SetupKeys>().player_keys.get_keys(), &SetupKey::name, "start") == nullptr;
  const std::string yaml = with_file_context(sample_file, [&] {
    return format_setup_yaml(
        make_map(SetupAnalysis(*loaded_campaign, sample_setup), player_count, seed, include_armies));
  });
  std::string report;
  try {
    report = validate_setup_map(invocation, campaign, read_document(yaml), "the new map");
  } catch (const ValidationError&) {
    std::cerr << Templates::get_default()->render_message({"map-cannot-follow"_msg}) << "\n";
    throw;
  }
  write_setup(output, yaml,
              report + Templates::get_default()->render_message({"map-seed"_msg, {{"seed", seed}}}) + "\n");
  return 0;
}

int run_map_command(const Invocation& invocation) {
  if (invocation.has_option("draw")) get_image_format(invocation.require_option("draw"));
  const CampaignFiles campaign = open_campaign(invocation.require_option("campaign"));
  const bool is_import = invocation.get_operand(0) == "import";
  if (is_import != (invocation.operands.size() == 2))
    throw UsageError("give one FILE to check, or “import” and one FILE");
  if (is_import) return import_map_file(invocation, campaign);
  if (invocation.has_option("terrain")) throw UsageError("--terrain is for “map import”");
  if (invocation.operands.empty()) return generate_map(invocation, campaign);
  if (invocation.has_option("players") || invocation.has_option("seed") || invocation.has_option("output") ||
      invocation.has_option("armies"))
    throw UsageError("--players, --seed, --armies and --output are for a new map, so leave out FILE");
  const std::string& file = invocation.operands.front();
  std::cout << validate_setup_map(invocation, campaign,
                                  import_setup_lists(campaign, read_setup_file(campaign, file), file), file);
  return 0;
}

}  // namespace

ImageFormat get_image_format(const std::string& file) {
  const std::string extension = fold_case(std::filesystem::path(file).extension().string());
  if (extension != ".png" && extension != ".svg") throw UsageError("a map's file must end in .png or .svg");
  return extension == ".png" ? ImageFormat::png : ImageFormat::svg;
}

Subcommand make_map_command() {
  return {"map",
          "[[import] FILE] --campaign NAME|DIR",
          0,
          2,
          "Generate, import, or check and draw a map\nWith FILE, checks that setup. Without, writes "
          "a new one for --players.\nEither way it says how fair the starts are.\nWith “import”, turns a Worldographer "
          "or Tiled FILE into a setup.",
          {{"campaign", "NAME|DIR", "see “fieldpost campaign list”"},
           {"players", "N", "how many starts a new map has"},
           {"seed", "TEXT", "the same seed gives the same map"},
           {"armies", "", "give each start one of the campaign's sample armies"},
           {"terrain", "NAME=TERRAIN,...", "the campaign's terrain for names in an imported map"},
           {"output", "FILE", "where a new map goes; else standard output"},
           {"draw", "FILE", "draw the map, as .png or .svg"}},
          run_map_command};
}

}  // namespace fieldpost
