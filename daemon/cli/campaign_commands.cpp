// The subcommands `campaign` and `simulate`, which need no data directory.

#include <unistd.h>

#include <format>
#include <iomanip>
#include <iostream>
#include <set>

#include "base/text.hpp"
#include "daemon/cli/campaign_validation.hpp"
#include "daemon/cli/invocation.hpp"
#include "daemon/cli/reference/reference.hpp"
#include "daemon/game_service/new_game.hpp"
#include "daemon/games/roster_mapping.hpp"
#include "daemon/platform/crypto.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/platform/log.hpp"
#include "daemon/simulation/example_mail.hpp"
#include "daemon/simulation/scaled_setup.hpp"
#include "daemon/simulation/simulation.hpp"
#include "daemon/templating/templates.hpp"
#include "engine/loader/loader.hpp"
#include "engine/scripting/house_rules.hpp"
#include "engine/simulation/example.hpp"
#include "engine/turn/advance.hpp"

namespace fieldpost {
namespace {

namespace fs = std::filesystem;

std::string render_campaign_rulebook(const CampaignFiles& campaign) {
  const auto loaded_campaign = load_campaign(campaign.load_settings(), cctz::utc_time_zone());
  return with_file_context(campaign.get_path("rulebook.mustache"),
                           [&] { return render_rulebook(campaign.files, loaded_campaign->rules); });
}

int list_campaigns() {
  for (const std::string& name : list_builtin_campaigns()) {
    std::cout << std::left << std::setw(12) << name << open_campaign(name).load_settings()["summary"].get_text()
              << "\n";
  }
  return 0;
}

// Begins turn 1, which runs the scripts' first steps and their panels. Throws `ValidationError` if a script fails.
void validate_first_turn(const CampaignFiles& campaign, GamePlan plan) {
  begin_first_turn(*load_campaign(plan.campaign_snapshot.settings, cctz::utc_time_zone()), plan.world, Time());
  for (const Question& question : plan.world.queue) {
    if (std::optional<Diagnostic> diagnostic = find_script_error(question)) {
      diagnostic->file = campaign.get_path(diagnostic->file);
      throw ValidationError(*diagnostic);
    }
  }
}

int check_campaign(const CampaignFiles& campaign) {
  render_campaign_rulebook(campaign);
  require_playable_campaign(campaign.load_settings(), campaign.get_path("campaign.yaml"));
  with_file_context(campaign.get_path("campaign.yaml"), [&] {
    auto errors = validate_import_rules(*load_campaign(campaign.load_settings(), cctz::utc_time_zone()));
    if (!errors.empty()) throw ValidationError(std::move(errors));
  });
  if (campaign.files.contains("setup.yaml"))
    validate_first_turn(campaign,
                        build_game_plan(campaign, read_setup_file(campaign, {}), campaign.get_path("setup.yaml"), ""));
  std::cout << campaign.directory << " is sound.\n";
  return 0;
}

int test_campaign(const CampaignFiles& campaign, const Templates& templates) {
  const Value settings = campaign.load_settings();
  const std::string defaults_file = "example-defaults.yaml";
  const Value defaults = with_file_context(campaign.get_path(defaults_file), [&] {
    const auto found = campaign.files.find(defaults_file);
    return found == campaign.files.end() ? Value() : read_document(found->second);
  });
  int pass_count = 0;
  int failure_count = 0;
  for (const auto& file : campaign.files) {
    if (!file.first.starts_with("examples/") || !(file.first.ends_with(".yaml") || file.first.ends_with(".yml")))
      continue;
    ExampleResult example_result;
    try {
      const Value example = read_document(file.second);
      Value merged_example = merge_values(defaults, example);
      merged_example.line = example.line;
      example_result = run_example(settings, merged_example, load_time_zone, make_mail_renderer(templates));
    } catch (const ValidationError& validation_error) {
      example_result.failures = validation_error.diagnostics;
    }
    ++(example_result.failures.empty() ? pass_count : failure_count);
    std::cout << (example_result.failures.empty() ? "ok    " : "FAIL  ") << file.first << " ["
              << join(example_result.clauses, ", ") << "]\n";
    for (Diagnostic& diagnostic : example_result.failures) {
      diagnostic.file = campaign.get_path(diagnostic.file.empty() ? file.first : diagnostic.file);
      std::cout << "  " << format_diagnostic(diagnostic, templates) << "\n";
    }
  }
  if (pass_count + failure_count == 0) throw UserError(campaign.directory + " has no worked examples in examples/.");
  std::cout << pass_count << " passed, " << failure_count << " failed\n";
  return failure_count == 0 ? 0 : 1;
}

int copy_campaign(const CampaignFiles& campaign, const fs::path& directory) {
  if (fs::exists(directory) && !fs::is_empty(directory))
    throw UserError(directory.string() + " is not empty. Name a new folder.");
  for (const auto& [path, text] : reference::add_schemas(campaign.files)) {
    fs::create_directories((directory / path).parent_path());
    write_bytes(directory / path, text);
  }
  std::cout << "Copied to " << directory.string() << ". Edit campaign.yaml or setup.yaml there.\n";
  return 0;
}

int run_campaign_command(const Invocation& invocation) {
  const std::string action = invocation.get_operand(0);
  const std::map<std::string, std::size_t> operand_counts{
      {"list", 1}, {"check", 2}, {"test", 2}, {"rules", 2}, {"copy", 3}};
  if (!operand_counts.contains(action) || operand_counts.at(action) != invocation.operands.size()) {
    throw UsageError("usage: fieldpost campaign list | check C | test C | rules C | copy C DIR");
  }
  if (action == "list") return list_campaigns();
  const CampaignFiles campaign = open_campaign(invocation.get_operand(1));
  if (action == "copy") return copy_campaign(campaign, invocation.get_operand(2));
  const auto templates = load_campaign_templates(campaign.files);
  if (!templates->get_errors().empty()) throw ValidationError(Diagnostic{templates->get_errors().front()});
  try {
    if (action == "check") return check_campaign(campaign);
    if (action == "test") return test_campaign(campaign, *templates);
    std::cout << render_campaign_rulebook(campaign);
  } catch (const ValidationError& validation_error) {
    for (const Diagnostic& diagnostic : validation_error.diagnostics)
      std::cerr << format_diagnostic(diagnostic, *templates) << "\n";
    return 1;
  }
  return 0;
}

int print_statistics(const SimulationStats& statistics, bool require_coverage) {
  std::vector<std::string> errors = statistics.errors;
  std::map<std::string, std::vector<std::string>> groups;
  for (const auto& [feature, count] : statistics.coverage) {
    groups[feature.substr(0, feature.find(' '))].push_back(
        std::format("{} {}", feature.substr(feature.find(' ') + 1), count));
    if (require_coverage && count == 0) errors.push_back("never exercised: " + feature);
  }
  const double turn_count = std::max(statistics.turn_count, 1);
  const auto purchases = statistics.coverage.find("question purchase");
  const int purchase_count = purchases == statistics.coverage.end() ? 0 : purchases->second;
  std::cout << statistics.game_count << (statistics.game_count == 1 ? " game, " : " games, ") << statistics.turn_count
            << " turns, " << statistics.inbound_count << " letters in, " << statistics.outbound_count
            << " mails out\nQuestions for the referee: " << std::fixed << std::setprecision(2)
            << (statistics.referee_question_count - purchase_count) / turn_count
            << " a turn\nUnlisted purchases, which stand on silence: " << purchase_count / turn_count << " a turn\n";
  for (const auto& [group, counts] : groups) std::cout << group << "s: " << join(counts, ", ") << "\n";
  if (statistics.checked_penalty_count > 0)
    std::cout << "Penalties for silence checked for fairness: " << statistics.checked_penalty_count << "\n";
  for (const std::string& error : errors) std::cout << "FAULT " << error << "\n";
  if (errors.empty()) std::cout << "No crash, stall, broken invariant or failed replay.\n";
  return errors.empty() ? 0 : 1;
}

int run_simulate_command(const Invocation& invocation) {
  SimulationPlan plan{.campaign = open_campaign(invocation.require_option("campaign")),
                      .max_turns = invocation.get_number_option("turns", 0),
                      .is_referee_silent = invocation.has_option("silent-referee"),
                      .is_error_free = invocation.has_option("flawless"),
                      .write_transcript = invocation.has_option("keep"),
                      .is_hostile = invocation.has_option("hostile")};
  if (plan.is_hostile && (plan.is_error_free || invocation.has_option("cover")))
    throw UsageError("--hostile cannot be combined with --flawless or --cover");
  plan.setup = read_setup_file(plan.campaign, {});
  if (invocation.has_option("players"))
    plan.setup = scale_setup(plan.setup, invocation.get_number_option("players", 0));
  const int game_count = invocation.get_number_option("games", 1);
  if (game_count > 1 && invocation.has_option("keep")) throw UsageError("--keep keeps one game, so leave out --games");
  const std::string seed = invocation.find_option("seed").value_or(generate_random_hex(4));
  log::disable_info();
  SimulationStats statistics;
  for (int game_number = 1; game_number <= game_count; ++game_number) {
    const fs::path directory =
        invocation.find_option("keep").value_or(fs::temp_directory_path() / ("fieldpost-" + generate_random_hex(8)));
    const auto remove_directory = [&](const fs::path* path) {
      std::error_code ignored_error;
      if (!invocation.has_option("keep")) fs::remove_all(*path, ignored_error);
    };
    const std::unique_ptr<const fs::path, decltype(remove_directory)> directory_guard(&directory, remove_directory);
    simulate_game(plan, directory, game_count == 1 ? seed : std::format("{}-{}", seed, game_number), statistics);
    if (game_count > 1 && isatty(STDERR_FILENO) != 0)
      std::cerr << "game " << game_number << " of " << game_count << (game_number < game_count ? "\r" : "\n");
  }
  std::cout << "Seed " << seed << ": ";
  return print_statistics(statistics, invocation.has_option("cover"));
}

}  // namespace

std::vector<Subcommand> make_campaign_commands() {
  return {{"campaign",
           "list | check C | test C | rules C | copy C DIR",
           1,
           3,
           "Work with campaigns\nC is a shipped campaign's name, or a folder.\n\n"
           "  list   the shipped campaigns\n  check  its files, for mistakes\n  test   run its "
           "worked examples\n"
           "  rules  print its rulebook\n  copy   it to a folder, to edit",
           {},
           run_campaign_command},
          {"simulate",
           "--campaign C",
           0,
           0,
           "Have computer players play by real letters\nThey play in a scratch home, and some are "
           "late, wrong or absent.\n"
           "The status is 1 after a crash, a stall, a broken invariant or a failed replay.",
           {{"campaign", "C", "a name or a folder"},
            {"players", "N", "else as many as its sample setup has"},
            {"turns", "N", "stop after these; else play to the end"},
            {"seed", "TEXT", "to play the same games again"},
            {"games", "N", "how many to play"},
            {"cover", "", "also fail if a verb, question or default was never exercised"},
            {"silent-referee", "", "the referee never writes"},
            {"flawless", "", "nobody is late, wrong or absent"},
            {"hostile", "", "people and servers misbehave; also fail on an unfair miss or loss"},
            {"keep", "DIR", "play in this new home, and leave it with a transcript"}},
           run_simulate_command}};
}

}  // namespace fieldpost
