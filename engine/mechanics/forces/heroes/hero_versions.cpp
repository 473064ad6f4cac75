#include "engine/mechanics/forces/heroes/hero_versions.hpp"

#include <ranges>

#include "base/text.hpp"
#include "engine/mechanics/forces/heroes/named_heroes.hpp"
#include "engine/turn/campaign_builder.hpp"

namespace fieldpost {
namespace {

constexpr const char* hero_version_question = "hero_version";

// Returns the words of `name` after any titles and before any epithet.
std::vector<std::string> get_personal_names(std::string_view name) {
  constexpr auto titles = std::to_array<std::string_view>(
      {"the",     "king",    "queen", "prince",   "princess", "lord", "lady",  "sir",     "dame",
       "duke",    "duchess", "count", "countess", "baron",    "earl", "thane", "captain", "general",
       "marshal", "warlord", "chief", "master",   "high",     "old",  "young"});
  std::string folded_name = fold_case(name);
  folded_name.erase(std::min(folded_name.find_first_of(",("), folded_name.size()));
  std::vector<std::string> words;
  for (const auto part : std::views::split(folded_name, ' ')) {
    const std::string_view word(part);
    if (word == "of" || (word == "the" && !words.empty())) break;
    if (!word.empty() && !(words.empty() && std::ranges::contains(titles, word))) words.emplace_back(word);
  }
  return words;
}

// Returns the name of a serving or barred hero whom `name` resembles, or "".
std::string find_similar_hero(const TurnContext& turn, std::string_view name) {
  for (std::string& hero_name : list_unavailable_heroes(turn.world)) {
    if (resembles_hero_name(name, hero_name)) return hero_name;
  }
  return {};
}

void refer_leader(TurnContext& turn, const NewLeader& leader, const Force& unit, const std::string& similar_hero) {
  const Value arguments{{"player", turn.get_player_name(leader.owner)},
                        {"force", leader.force_name},
                        {"hero", leader.name},
                        {"traits", unit.traits}};
  turn.ask_question(referee, {.kind = hero_version_question,
                              .subject = turn.get_player_name(leader.owner) + " " + leader.name,
                              .prompt = {"asks-hero-version"_msg, merge_values(arguments, {{"other", similar_hero}})},
                              .on_timeout = {"silence-hero-version"_msg},
                              .sample_answers = {make_ruling({{"refuse", true}}), make_ruling({{"allow", true}})},
                              .time_limit = parse_duration(turn.campaign.rules.settings["ask_time"].get_text()),
                              .blocks_turn = false,
                              .related_player = leader.owner});
  turn.record_event(leader.owner, {"hero-version-referred"_msg, arguments});
}

Message decide_hero_version(TurnContext& turn, const Question& question, bool is_allowed) {
  const Value& arguments = question.prompt.arguments;
  const std::string name = arguments["hero"].get_text();
  Message message{"hero-version-refused"_msg, {{"hero", name}, {"force", arguments["force"]}}};
  if (is_allowed) {
    Army& army = turn.get_army(question.related_player);
    Force* force = army.find_force(arguments["force"].get_text());
    if (force == nullptr) reject_order("force-gone"_msg, {{"force", arguments["force"]}});
    if (army.find_force_or_unit(name) != nullptr) reject_order("name-in-use"_msg, {{"name", name}});
    Force unit{.name = name, .type = force->type, .models = 1, .full_models = 1};
    for (const Value& trait : arguments["traits"].get_items()) unit.traits.push_back(trait.get_text());
    force->units.push_back(std::move(unit));
    turn.run_refresh_steps();
    message.key = "hero-version-allowed"_msg;
  }
  turn.send_notice(question.related_player, message);
  return message;
}

}  // namespace

bool resembles_hero_name(std::string_view name, std::string_view hero_name) {
  const std::vector<std::string> words = get_personal_names(name);
  const std::vector<std::string> hero_words = get_personal_names(hero_name);
  if (words.empty() || hero_words.empty()) return fold_case(name) == fold_case(hero_name);
  return words.front() == hero_words.front() || std::ranges::contains_subrange(words, hero_words) ||
         std::ranges::contains_subrange(hero_words, words);
}

void refer_similar_leaders(TurnContext& turn, std::vector<NewLeader> leaders) {
  if (leaders.size() > 1) {
    std::ranges::stable_sort(leaders, std::greater(), [&](const NewLeader& leader) {
      return turn.roll_die("recruit " + turn.get_player_name(leader.owner), max_number);
    });
  }
  // All are deactivated first, so that each is compared only with the leaders already accepted.
  std::erase_if(leaders, [&](const NewLeader& leader) {
    Force* unit = turn.get_army(leader.owner).find_force_or_unit(leader.name);
    if (unit != nullptr) unit->models = 0;
    return unit == nullptr;
  });
  for (const NewLeader& leader : leaders) {
    Force& unit = *turn.get_army(leader.owner).find_force_or_unit(leader.name);
    const std::string similar_hero = find_similar_hero(turn, leader.name);
    if (similar_hero.empty()) {
      unit.models = 1;
    } else {
      refer_leader(turn, leader, unit, similar_hero);
    }
  }
  for (const NewLeader& leader : leaders) turn.get_army(leader.owner).remove_destroyed_forces();
}

void declare_hero_version_question(CampaignBuilder& builder) {
  builder->question_rules[hero_version_question] = {
      .on_timeout = [](TurnContext& turn, PlayerId,
                       const Question& question) { return std::vector{decide_hero_version(turn, question, false)}; },
      .ruling_fields = {field::make_flag("allow"), field::make_flag("refuse")},
      .on_ruling = [](TurnContext& turn, const Question& question,
                      const Order& answer) { return decide_hero_version(turn, question, answer.has_field("allow")); },
      // Rosters are secret, so a referee who plays sees neither the force nor the similar hero.
      .access = {.get_parties = [](const World&,
                                   const Question& question) { return std::vector{question.related_player}; },
                 .visible_arguments = {"player", "hero"}}};
}

}  // namespace fieldpost
