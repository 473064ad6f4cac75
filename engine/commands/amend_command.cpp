// The referee's command to change a setting from a given turn.

#include "base/text.hpp"
#include "base/yaml.hpp"
#include "engine/commands/builtin_commands.hpp"
#include "engine/commands/time_commands.hpp"
#include "engine/turn/amendments.hpp"
#include "engine/turn/campaign_builder.hpp"
#include "engine/turn/invariants.hpp"
#include "engine/turn/turn.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t max_amendments = 200;

// Truncates `text` at `separator`, ignoring case, and returns what followed it.
std::optional<std::string> split_suffix(std::string& text, std::string_view separator) {
  const auto separator_range = std::ranges::search(text, separator, {}, [](char character) {
    return character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
  });
  if (separator_range.empty()) return std::nullopt;
  std::string suffix(separator_range.end(), text.end());
  text.erase(separator_range.begin(), text.end());
  return std::string(trim(suffix));
}

std::string to_setting_key(std::string_view input_text) {
  std::string key = fold_case(input_text);
  std::ranges::replace_if(key, [](char character) { return character == ' ' || character == '-'; }, '_');
  return key;
}

// Appends the canonical keys of `dotted_path` to `path`, and returns the current value there.
Value resolve_setting_path(const Value& settings, std::string dotted_path, std::vector<std::string>& path) {
  Value node = settings;
  for (std::optional<std::string> remaining_path = dotted_path; remaining_path;) {
    dotted_path = *remaining_path;
    remaining_path = split_suffix(dotted_path, ".");
    std::string& key = path.emplace_back(trim(dotted_path));
    if (key.empty()) reject_order("amend-form"_msg);
    for (const Value::Member& member : node.get_members()) {
      if (to_setting_key(member.first) == to_setting_key(key)) key = member.first;
    }
    const auto number = parse_number(key).value_or(0);
    const bool is_list_index = number >= 1 && number <= std::ssize(node.get_items());
    node = Value(is_list_index ? node.get_items()[number - 1] : node[key]);
  }
  return node;
}

bool is_verb_compatible(const Verb& amended, const Verb& original) {
  return !std::ranges::any_of(original.fields, [&](const Field& original_field) {
    const Field* amended_field = find_by(amended.fields, &Field::keyword, original_field.keyword);
    return amended_field == nullptr || amended_field->type != original_field.type ||
           std::ranges::any_of(original_field.choices, [&](const std::string& choice) {
             return !std::ranges::contains(amended_field->choices, choice);
           });
  });
}

// Returns whether the world and the standing orders, which were created under `original`, remain valid under `amended`.
bool is_campaign_compatible(const Campaign& amended, const Campaign& original) {
  const auto is_order_incompatible = [&](const OrderRule& original_rule) {
    return find_by(amended.rules.verbs, &Verb::name, original_rule.verb.name) == nullptr ||
           amended.rules.get_order_rule(original_rule.verb.name).effect != original_rule.effect ||
           !is_verb_compatible(amended.rules.get_order_rule(original_rule.verb.name).verb, original_rule.verb);
  };
  const auto is_command_incompatible = [&](const Verb& original_verb) {
    const Verb* amended_verb = find_by(amended.referee_verbs, &Verb::name, original_verb.name);
    return amended_verb == nullptr || !is_verb_compatible(*amended_verb, original_verb);
  };
  const auto is_unchanged = [&](const char* key) {
    return amended.rules.settings[key] == original.rules.settings[key];
  };
  return std::ranges::all_of(std::array{"mechanics", "turn", "refresh", "usual_terrain", "teams", "holdings_are_kept",
                                        "holdings_are_public"},
                             is_unchanged) &&
         get_keys(amended.steps) == get_keys(original.steps) &&
         std::ranges::includes(get_keys(amended.question_rules), get_keys(original.question_rules)) &&
         !std::ranges::any_of(original.rules.orders, is_order_incompatible) &&
         !std::ranges::any_of(original.referee_verbs, is_command_incompatible);
}

// Throws `ValidationError` unless `amendments`, including other pending ones, give valid rules in every turn from
// `first_turn` on.
void validate_amendments(const TurnContext& turn, const std::vector<Amendment>& amendments, int first_turn) {
  const std::vector<Message> old_errors = find_invariant_violations(turn.campaign, turn.world);
  for (const Amendment& amendment : amendments) {
    if (amendment.turn < first_turn) continue;
    const Campaign* campaign_version = nullptr;
    try {
      campaign_version = &get_campaign_version(turn.campaign, amendments, amendment.turn);
    } catch (const ValidationError& validation_error) {
      const Diagnostic& diagnostic = validation_error.diagnostics.front();
      reject_order("amend-unsound"_msg,
                   {{"why", make_message_argument(diagnostic.cause)}, {"near", diagnostic.suggestion}});
    }
    if (!is_campaign_compatible(*campaign_version,
                                get_campaign_version(turn.campaign, amendments, amendment.turn - 1)) ||
        !is_campaign_compatible(*campaign_version, turn.campaign))
      reject_order("amend-not-a-figure"_msg);
    for (const Message& error : find_invariant_violations(*campaign_version, turn.world)) {
      if (!std::ranges::contains(old_errors, error))
        reject_order("would-break-game"_msg, {{"fault", make_message_argument(error)}});
    }
  }
}

// Returns the text of a setting's new value. A signed number is a delta, unless the setting is
// itself written with a sign.
std::string resolve_signed_value(const std::string& raw_value, const std::string& old_text) {
  const auto is_signed = [](const std::string& text) { return text.starts_with('+') || text.starts_with('-'); };
  const std::string folded_value = fold_case(raw_value);
  const auto delta = parse_number(folded_value);
  const auto old_value = parse_number(old_text);
  if (!delta || !old_value || !is_signed(folded_value) || is_signed(old_text) || std::abs(*delta) > max_number) {
    return raw_value;
  }
  return std::to_string(*old_value + *delta);
}

Message amend_setting(TurnContext& turn, const Order& order) {
  PublicState& public_state = turn.world.public_state;
  std::string text = order.subject;
  const std::string reason = split_suffix(text, " because ").value_or("");
  const auto turn_text = split_suffix(text, " from turn ");
  const auto raw_value = split_suffix(text, " to ");
  const auto first_turn = turn_text ? parse_number(*turn_text) : public_state.turn + 1;
  if (!raw_value || raw_value->empty() || !first_turn || *first_turn > max_number) reject_order("amend-form"_msg);
  if (*first_turn <= public_state.get_last_closed_turn())
    reject_order("amend-past"_msg, {{"turn", public_state.get_last_closed_turn() + 1}});

  std::vector<Amendment> amendments = public_state.state.get<Amendments>().entries;
  if (amendments.size() >= max_amendments) reject_order("amend-too-many"_msg, {{"most", max_amendments}});
  Amendment amendment{.turn = static_cast<int>(*first_turn)};
  // A holiday has dates of its own, which may lie in the open turn.
  const bool is_holiday_list = to_setting_key(trim(text.substr(0, text.find('.')))) == "holidays";
  if (is_holiday_list) amendment.turn = public_state.turn;
  const Value old_setting = resolve_setting_path(
      get_campaign_version(turn.campaign, amendments, amendment.turn).rules.settings, text, amendment.path);
  const std::string value_text = resolve_signed_value(*raw_value, old_setting.get_text());
  amendment.value = read_yaml(value_text);
  if (amendment.value.has_kind(Value::Kind::null)) reject_order("amend-form"_msg);
  amendment.announcement = {"amended"_msg,
                            {{"turn", amendment.turn},
                             {"setting", join(amendment.path, ".")},
                             {"value", value_text},
                             {"before", old_setting.get_text()},
                             {"reason", reason}}};
  amendments.insert(std::ranges::upper_bound(amendments, amendment.turn, {}, &Amendment::turn), amendment);
  validate_amendments(turn, amendments, amendment.turn);
  public_state.state.get_mutable<Amendments>().entries = std::move(amendments);
  // A player's `ready` applies only to the rules under which it was sent.
  for (Player& player : turn.world.players)
    player.ready = player.ready && (amendment.turn > public_state.turn || is_holiday_list);
  turn.record_event(referee, amendment.announcement);
  turn.publish_event(amendment.announcement);
  turn.broadcast_notice(amendment.announcement);
  if (is_holiday_list) apply_amended_holidays(turn, get_effective_campaign(turn.campaign, turn.world).calendar);
  return amendment.announcement;
}

}  // namespace

void declare_amend_command(CampaignBuilder& builder) {
  builder.add_referee_command({"amend", field::make_prose("")}, amend_setting).make_samples = [](const World&) {
    return std::vector{make_order("amend", "messages_a_turn to 12 because you have much to say")};
  };
  builder->rules.section_writers.emplace_back([](const View& view, Value& document) {
    std::vector<Message> lines;
    for (const Amendment& amendment : view.public_state->state.get<Amendments>().entries) {
      if (amendment.turn >= view.public_state->turn) lines.push_back(amendment.announcement);
    }
    add_panel(document, {"amendments-title"_msg}, lines);
  });
}

}  // namespace fieldpost
