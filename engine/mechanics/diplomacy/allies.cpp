// Restricts which factions may serve in one army.

#include <set>

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/rules/faction_names.hpp"

namespace fieldpost {
namespace {

using FactionPairs = std::vector<std::vector<std::string>>;

// Bounds the number of faction pairs, each of which can become a question for the referee.
constexpr std::size_t max_factions = 6;

struct AllySettings {
  FactionPairs allowed_allies;
  FactionPairs barred_allies;
  FIELDPOST_RECORD("allowed_allies", allowed_allies, "barred_allies", barred_allies)
};

// The referee's rulings are stored in the army's counters, as one of these values.
enum PairStatus { unknown = 0, allowed = 1, barred = -1 };

std::string get_pair_counter_name(const std::string& faction_a, const std::string& faction_b) {
  return "allies " + std::min(fold_case(faction_a), fold_case(faction_b)) + " + " +
         std::max(fold_case(faction_a), fold_case(faction_b));
}

bool is_same_faction(std::string_view faction_a, std::string_view faction_b) {
  return make_faction_key(faction_a) == make_faction_key(faction_b);
}

bool contains_pair(const FactionPairs& pairs, const std::string& faction_a, const std::string& faction_b,
                   bool (*matches)(std::string_view name, std::string_view faction)) {
  return std::ranges::any_of(pairs, [&](const std::vector<std::string>& pair) {
    return (matches(faction_a, pair.front()) && matches(faction_b, pair.back())) ||
           (matches(faction_a, pair.back()) && matches(faction_b, pair.front()));
  });
}

// An unlisted pair is allowed if the referee does not answer, unless it resembles a barred pair.
bool is_allowed_by_default(const AllySettings& settings, const Value& arguments) {
  return !contains_pair(settings.barred_allies, arguments["one"].get_text(), arguments["other"].get_text(),
                        resembles_faction);
}

PairStatus get_pair_status(const AllySettings& settings, const Army& army, const std::string& faction_a,
                           const std::string& faction_b) {
  const auto is_same_name = [](std::string_view name, std::string_view faction) {
    return fold_case(name) == fold_case(faction);
  };
  if (contains_pair(settings.barred_allies, faction_a, faction_b, is_same_name)) return barred;
  if (is_same_faction(faction_a, faction_b) ||
      contains_pair(settings.allowed_allies, faction_a, faction_b, is_same_faction))
    return allowed;
  // A ruling on these exact names takes precedence, so that troops already bought under it stay legal.
  if (const int ruling_status = army.get_counter(get_pair_counter_name(faction_a, faction_b)))
    return static_cast<PairStatus>(ruling_status);
  if (contains_pair(settings.barred_allies, faction_a, faction_b, is_same_faction)) return barred;
  return static_cast<PairStatus>(
      army.get_counter(get_pair_counter_name(make_faction_key(faction_a), make_faction_key(faction_b))));
}

std::set<std::string> collect_factions(const Army& army) {
  std::set<std::string> factions{army.faction};
  for (const Force& force : army.forces) factions.insert(force.faction);
  factions.erase("");
  return factions;
}

void check_pairs(const AllySettings& settings, const Army& army, std::vector<Message>& errors) {
  const std::set<std::string> factions = collect_factions(army);
  if (factions.size() > max_factions) errors.push_back({"too-many-factions"_msg, {{"most", max_factions}}});
  for (const std::string& faction_a : factions) {
    for (const std::string& faction_b : factions) {
      if (faction_a < faction_b && get_pair_status(settings, army, faction_a, faction_b) == barred) {
        errors.push_back({"allies-barred"_msg, {{"one", faction_a}, {"other", faction_b}}});
      }
    }
  }
}

void refer_new_pairs(const AllySettings& settings, TurnContext& turn, PlayerId player_id, const Order& order) {
  if (!order.has_field("faction")) return;
  const Army& army = turn.get_army(player_id);
  const std::string ally_faction = order.get_text("faction");
  const std::set<std::string> current_factions = collect_factions(army);
  if (std::ranges::any_of(current_factions,
                          [&](const std::string& faction) { return fold_case(faction) == fold_case(ally_faction); }))
    return;
  std::set<std::string> partner_factions = current_factions;
  for (const Order& standing_order : turn.world.get_player(player_id).orders) {
    if (standing_order.verb == "buy" && standing_order.has_field("faction"))
      partner_factions.insert(standing_order.get_text("faction"));
  }
  std::erase_if(turn.world.queue, [&](const Question& question) {
    const auto is_partner = [&](const char* key) {
      return partner_factions.contains(question.prompt.arguments[key].get_text());
    };
    return question.kind == "allies" && question.related_player == player_id &&
           !(is_partner("one") && is_partner("other"));
  });
  for (const std::string& partner_faction : partner_factions) {
    if (get_pair_status(settings, army, partner_faction, ally_faction) != unknown) continue;
    const Value arguments{
        {"player", turn.get_player_name(player_id)}, {"one", partner_faction}, {"other", ally_faction}};
    const std::string subject =
        turn.get_player_name(player_id) + " " + get_pair_counter_name(partner_faction, ally_faction);
    if (turn.world.find_question(referee, "allies", subject) != nullptr) continue;
    const bool is_allowed = is_allowed_by_default(settings, arguments);
    std::vector answers{make_ruling({{"allow", true}}), make_ruling({{"refuse", true}})};
    if (!is_allowed) std::ranges::reverse(answers);
    turn.ask_question(referee, {.kind = "allies",
                                .subject = subject,
                                .prompt = {"asks-allies"_msg, arguments},
                                .on_timeout = {is_allowed ? "silence-allies"_msg : "silence-allies-refused"_msg},
                                .sample_answers = std::move(answers),
                                .related_player = player_id});
    turn.send_notice(player_id, {is_allowed ? "allies-referred"_msg : "allies-resemble-barred"_msg, arguments});
  }
}

Message decide_pair(TurnContext& turn, const Question& question, bool is_allowed) {
  const Value& arguments = question.prompt.arguments;
  const std::string faction_a = arguments["one"].get_text();
  const std::string faction_b = arguments["other"].get_text();
  for (const std::string& counter_name :
       {get_pair_counter_name(faction_a, faction_b),
        get_pair_counter_name(make_faction_key(faction_a), make_faction_key(faction_b))})
    turn.get_army(question.related_player).counters[counter_name] = is_allowed ? allowed : barred;
  return {is_allowed ? "allies-allowed"_msg : "allies-refused"_msg, arguments};
}

void declare_allies(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<AllySettings>();
  const auto is_not_pair = [](const std::vector<std::string>& pair) { return pair.size() != 2; };
  builder.require_setting(!std::ranges::any_of(settings.allowed_allies, is_not_pair), "allowed_allies",
                          "setting-not-pairs"_msg);
  builder.require_setting(!std::ranges::any_of(settings.barred_allies, is_not_pair), "barred_allies",
                          "setting-not-pairs"_msg);
  builder->army_checks.emplace_back(
      [&](const Army& army, std::vector<Message>& errors) { check_pairs(settings, army, errors); });
  builder->actions["buy"] = [&](TurnContext& turn, PlayerId player_id, const Order& order) {
    refer_new_pairs(settings, turn, player_id, order);
  };
  builder->question_rules["allies"] = {
      .on_timeout =
          [](TurnContext& turn, PlayerId, const Question& question) {
            return std::vector{decide_pair(turn, question, question.on_timeout.key == "silence-allies"_msg)};
          },
      .ruling_fields = {field::make_flag("allow"), field::make_flag("refuse")},
      .on_ruling =
          [](TurnContext& turn, const Question& question, const Order& answer) {
            Message message = decide_pair(turn, question, answer.has_field("allow"));
            turn.send_notice(question.related_player, message);
            return message;
          }};
}

const Mechanic allies_mechanic("allies", declare_allies, {"purchases"});

}  // namespace
}  // namespace fieldpost
