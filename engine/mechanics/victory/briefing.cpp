#include "engine/mechanics/victory/briefing.hpp"

#include <expected>

#include "base/text.hpp"
#include "engine/mechanics/victory/victory.hpp"

namespace fieldpost {
namespace {

struct BriefingSettings {
  std::optional<std::string> goal;
  std::map<std::string, std::string> terms;
  std::vector<std::string> first_orders;
  FIELDPOST_RECORD("goal", goal, "terms", terms, "first_orders", first_orders)
};

// Returns the scalar or the list of scalars at the dotted `path` in `settings` as text, or "" if there is none.
std::string format_setting(const Value& settings, std::string_view path) {
  const Value* node = &settings;
  for (const auto key : std::views::split(path, '.')) node = &(*node)[std::string_view(key)];
  std::vector<std::string> item_texts;
  for (const Value& item : node->get_items()) item_texts.push_back(item.get_text());
  return item_texts.empty() ? node->get_text() : join(item_texts, ", ");
}

// Replaces each {{PATH}} in `text` with that setting. The error is the first PATH that has no value.
std::expected<std::string, std::string> substitute_settings(const Value& settings, std::string_view text) {
  std::string result;
  for (std::size_t start = text.find("{{"); start != std::string_view::npos; start = text.find("{{")) {
    const std::size_t end = text.find("}}", start);
    if (end == std::string_view::npos) return std::unexpected(std::string(text.substr(start)));
    const std::string_view path = trim(text.substr(start + 2, end - start - 2));
    const std::string value = format_setting(settings, path);
    if (value.empty()) return std::unexpected(std::string(path));
    result.append(text.substr(0, start)).append(value);
    text.remove_prefix(end + 2);
  }
  return std::string(trim(result.append(text)));
}

void validate_placeholders(CampaignBuilder& builder, const std::string& key, const Value& text) {
  const Value& settings = builder->rules.settings;
  const auto substituted = substitute_settings(settings, text.get_text());
  if (substituted) return;
  const auto keys = settings.get_members() | std::views::keys | std::ranges::to<std::vector<std::string>>();
  builder.deserializer.add_error(text.line, {"goal-unknown-setting"_msg, {{"key", key}, {"name", substituted.error()}}},
                                 find_closest(substituted.error(), keys));
}

void add_standings_request(CampaignBuilder& builder) {
  builder.add_referee_command({"standings"});
  // A house order of the same name takes precedence.
  const auto is_standings = [](const OrderRule& rule) { return rule.verb.name == "standings"; };
  if (std::ranges::any_of(builder->rules.orders, is_standings)) return;
  builder.add_order({.verb = {"standings"}, .effect = OrderRule::Effect::request, .bot_probability_percent = 1});
}

Message describe_ranking(const Campaign& campaign) {
  const auto& hooks = campaign.get_hooks<VictoryHooks>();
  const VictorySettings& settings = *hooks.settings;
  Value::Items tie_breakers;
  for (const std::string& name : settings.ranked_by | std::views::drop(1)) {
    tie_breakers.push_back(
        {{"score", make_message_argument(hooks.scores.at(name).goal)}, {"is_later", !tie_breakers.empty()}});
  }
  return {settings.turn_limit ? "goal-at-turn-limit"_msg : "goal-without-turn-limit"_msg,
          {{"turns", settings.turn_limit.value_or(0)},
           {"score", make_message_argument(hooks.scores.at(settings.ranked_by.front()).goal)},
           {"tie_breakers", std::move(tie_breakers)},
           {"teams", campaign.tables.has_teams},
           {"is_fallback", !hooks.win_conditions.empty()}}};
}

// Returns the length of the schedule in the setting `key` as a message argument, or null if it is not set.
Value describe_schedule(const Value& settings, std::string_view key) {
  const std::optional<Schedule> schedule = parse_schedule(settings[key].get_text());
  if (!schedule) return {};
  using namespace std::chrono;
  const Duration length = schedule->length;
  if (length % days(1) == Duration())
    return make_message_argument({"length-in-days"_msg, {{"count", length / days(1)}}});
  if (length % hours(1) == Duration())
    return make_message_argument({"length-in-hours"_msg, {{"count", length / hours(1)}}});
  return make_message_argument({"length-in-minutes"_msg, {{"count", length / minutes(1)}}});
}

}  // namespace

void declare_briefing(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<BriefingSettings>();
  validate_placeholders(builder, "goal", builder->rules.settings["goal"]);
  for (const auto& [term, meaning] : builder->rules.settings["terms"].get_members())
    validate_placeholders(builder, "terms." + term, meaning);
  // Deferred until the house orders are declared.
  builder.deferred_actions.emplace_back([&builder, &settings] {
    add_standings_request(builder);
    std::vector<std::string> verbs;
    for (const OrderRule& rule : builder->rules.orders) verbs.push_back(rule.verb.name);
    builder.require_each_of(verbs, settings.first_orders, "first_orders");
  });
}

std::vector<Message> describe_goal(const Campaign& campaign) {
  const Value& settings = campaign.rules.settings;
  const auto& hooks = campaign.get_hooks<VictoryHooks>();
  std::vector<Message> sentences;
  const std::string text = substitute_settings(settings, settings["goal"].get_text()).value_or("");
  if (!text.empty()) sentences.push_back({"goal-of-campaign"_msg, {{"text", text}}});
  if (hooks.settings != nullptr) {
    sentences.append_range(hooks.win_conditions);
    sentences.push_back(describe_ranking(campaign));
  }
  if (sentences.empty()) sentences.push_back({"goal-left-to-referee"_msg});
  return sentences;
}

Value list_terms(const Campaign& campaign) {
  const Value& settings = campaign.rules.settings;
  Value::Items terms;
  for (const auto& [term, meaning] : settings["terms"].get_members())
    terms.push_back({{"term", term}, {"meaning", substitute_settings(settings, meaning.get_text()).value_or("")}});
  return terms;
}

std::vector<Message> describe_turn_length(const Campaign& campaign, const PublicState& public_state) {
  const Value& settings = campaign.rules.settings;
  // Before the first order window opens, `is_quick_turn` is not yet set.
  const bool has_quick_turns = public_state.is_quick_turn || public_state.turn <= 1;
  std::vector<Message> sentences{
      {"turn-length"_msg,
       {{"length", describe_schedule(settings, "schedule")},
        {"quick", has_quick_turns ? describe_schedule(settings, "quick_schedule") : Value()}}}};
  // With `battles: dice`, no battle waits for a table game.
  const Value battle_length = describe_schedule(settings, "battle_schedule");
  if (!battle_length.has_kind(Value::Kind::null) && fold_case(settings["battles"].get_text()) != "dice")
    sentences.push_back({"turn-length-of-battles"_msg, {{"length", battle_length}}});
  return sentences;
}

const std::vector<std::string>& get_first_order_verbs(const Campaign& campaign) {
  return campaign.get_settings<BriefingSettings>().first_orders;
}

}  // namespace fieldpost
