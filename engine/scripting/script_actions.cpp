// The functions by which a script changes the game.

#include "base/text.hpp"
#include "engine/mechanics/victory/victory.hpp"
#include "engine/scripting/jobs.hpp"
#include "engine/scripting/script_context.hpp"
#include "engine/view/vocabulary.hpp"

namespace fieldpost::scripting {
namespace {

constexpr std::size_t max_variables = 10'000;

struct SightingArgument {
  std::string location;
  std::string owner;
  std::optional<int> turn;
  std::vector<std::string> forces;
  FIELDPOST_RECORD("at", location, "owner", owner, "turn", turn, "forces", forces)
};

// Returns `value` as the parser would, had the referee typed it.
Value to_field_value(Deserializer& deserializer, const Vocabulary& names, const Field& field_spec, const Value& value) {
  const std::string key = field_spec.keyword.empty() ? "subject" : field_spec.keyword;
  if (field_spec.type == Field::Type::flag) return true;
  if (field_spec.type == Field::Type::number) {
    int number = 0;
    deserializer.read_value(value, key, number);
    return number;
  }
  std::string text;
  deserializer.read_value(value, key, text);
  if (text.empty()) deserializer.add_error(0, {"key-missing"_msg, {{"key", key}}});
  if (field_spec.type == Field::Type::choice) return deserializer.match_choice(key, text, field_spec.choices, 0);
  if (field_spec.type != Field::Type::name) return normalize_name(text);
  const auto match = names.find(field_spec.kind, fold_case(text));
  if (!match) deserializer.add_error(0, {"script-name-unknown"_msg, {{"key", key}, {"name", text}}});
  return match.value_or("");
}

Order make_command(const TurnContext& turn, const Verb& verb, const Value& subject, const Value& fields) {
  const GameVocabulary names(turn.world.public_state, [&](std::string_view kind) {
    const auto provider = turn.campaign.referee_name_providers.find(std::string(kind));
    return provider == turn.campaign.referee_name_providers.end() ? std::vector<std::string>()
                                                                  : provider->second(turn.world);
  });
  Deserializer deserializer;
  Order order = make_order(verb.name, to_field_value(deserializer, names, verb.subject, subject).get_text());
  order.time = turn.input.time;
  std::vector<std::string_view> keywords;
  for (const Field& field_spec : verb.fields) {
    keywords.push_back(field_spec.keyword);
    const Value& value = fields[to_lua_name(field_spec.keyword)];
    if (value.has_kind(Value::Kind::null) || value == Value(false)) {
      if (field_spec.required) deserializer.add_error(0, {"key-missing"_msg, {{"key", field_spec.keyword}}});
    } else if (field_spec.is_list && field_spec.type != Field::Type::prose) {
      Value& items = order.fields.set(field_spec.keyword, Value::Items());
      for (const Value& item : value.has_kind(Value::Kind::list) ? value.get_items() : Value::Items{value})
        items.push_back(to_field_value(deserializer, names, field_spec, item));
    } else {
      order.fields.set(field_spec.keyword, to_field_value(deserializer, names, field_spec, value));
    }
  }
  deserializer.reject_unknown_keys(fields, keywords);
  deserializer.throw_if_errors();
  return order;
}

// Returns the commands that edit one player or place, and require a reason.
std::vector<std::string> get_script_commands(const Campaign& campaign) {
  std::vector<std::string> verbs;
  for (const RefereeCommand& referee_command : campaign.referee_commands) {
    const Field* reason_field = find_by(referee_command.verb.fields, &Field::keyword, "because");
    if (referee_command.execute && referee_command.verb.subject.type == Field::Type::name && reason_field != nullptr &&
        reason_field->required)
      verbs.push_back(referee_command.verb.name);
  }
  return verbs;
}

// Replaces each "fact-changed" message in `events`, from `first_index`, with the script's reason, so that players see
// no mention of the referee.
void replace_edit_messages(std::vector<Event>& events, std::size_t first_index) {
  for (std::size_t index = first_index; index < events.size(); ++index) {
    Message& message = events[index].message;
    if (message.key == "fact-changed"_msg) message = make_literal_message(message.arguments["reason"].get_text());
  }
}

Value handle_command(const ScriptCall& call) {
  TurnContext& turn = call.get_turn();
  World& world = turn.world;
  const RefereeCommand& referee_command =
      call.get_campaign().get_referee_command(call.get_choice(0, get_script_commands(call.get_campaign())));
  const Order order = make_command(turn, referee_command.verb, call[1], call[2]);
  const std::size_t news_count = world.public_state.news.size();
  const std::size_t log_count = world.log.size();
  const std::size_t notice_count = turn.input_result.notices.size();
  std::vector<std::size_t> event_counts;
  for (const Player& player : world.players) event_counts.push_back(player.events.size());

  referee_command.execute(turn, order);

  replace_edit_messages(world.public_state.news, news_count);
  for (std::size_t player_index = 0; player_index < event_counts.size(); ++player_index)
    replace_edit_messages(world.players[player_index].events, event_counts[player_index]);
  // The referee may be playing, and their log is mailed to them.
  world.log.erase(std::remove_if(world.log.begin() + static_cast<std::ptrdiff_t>(log_count), world.log.end(),
                                 [](const Event& event) { return event.message.key == "fact-changed"_msg; }),
                  world.log.end());
  std::vector<Notice>& notices = turn.input_result.notices;
  for (std::size_t index = notices.size(); index-- > notice_count;) {
    Message& message = notices[index].message;
    if (message.key != "fact-changed"_msg) continue;
    message = make_literal_message(message.arguments["reason"].get_text());
    if (!is_awaiting_orders(world)) notices.erase(notices.begin() + static_cast<std::ptrdiff_t>(index));
  }
  return {};
}

Value handle_cancel(const ScriptCall& call) {
  TurnContext& turn = call.get_turn();
  const PlayerId player_id = call.get_player(0);
  const std::string verb = call.get_choice(1, [&] {
    return call.get_campaign().rules.verbs | std::views::transform(&Verb::name) | std::ranges::to<std::vector>();
  }());
  const std::string subject = call.has_argument(2) ? call.get_text(2) : "";
  const Message reason = make_literal_message(call.get_text(3));
  return std::erase_if(turn.world.get_player(player_id).orders, [&](const Order& order) {
           if (order.verb != verb || order.subject != subject) return false;
           notify_audience(turn, player_id, make_failure_message(turn.campaign.rules, {order, reason}));
           return true;
         }) > 0;
}

Value handle_reveal(const ScriptCall& call) {
  Deserializer deserializer;
  SightingArgument argument;
  deserializer.read_value(call[1], "sighting", argument);
  deserializer.throw_if_errors();
  const PublicState& public_state = call.get_public_state();
  const auto place = public_state.map.find_place(fold_case(argument.location));
  if (!place) reject_order("place-off-map"_msg, {{"place", argument.location}});
  const PlayerId owner = public_state.find_player(argument.owner);
  if (owner == no_player) reject_order("script-name-unknown"_msg, {{"key", "owner"}, {"name", argument.owner}});
  const Sighting sighting{.location = *place,
                          .owner = owner,
                          .turn = std::min(argument.turn.value_or(max_number), public_state.get_last_closed_turn()),
                          .forces = argument.forces};
  if (owner == call.get_player(0)) return {};
  std::vector<Sighting>& sightings = call.get_turn().world.get_player(call.get_player(0)).sightings;
  const auto match = std::ranges::find_if(sightings, [&](const Sighting& existing_sighting) {
    return existing_sighting.location == sighting.location && existing_sighting.owner == owner;
  });
  if (match == sightings.end()) {
    sightings.push_back(sighting);
  } else if (match->turn < sighting.turn) {
    *match = sighting;
  } else if (match->turn == sighting.turn) {
    for (const std::string& name : sighting.forces) append_unique(match->forces, name);
  }
  return {};
}

Value handle_remember(const ScriptCall& call) {
  const std::string key = call.get_text(1);
  update_script_storage(call.get_turn().world, call.get_audience(0), [&](ScriptStorage& storage) {
    storage.variables.erase(key);
    if (call.has_argument(2)) storage.variables[key] = call[2];
    if (storage.variables.size() > max_variables) reject_order("script-keeps-too-much"_msg, {{"most", max_variables}});
  });
  return {};
}

Value handle_roll_table(const ScriptCall& call) {
  const auto& tables = get_house_rules(call.get_campaign()).tables;
  const DiceTable& table = tables.at(call.get_choice(0, get_keys(tables)));
  const PlayerId player_id = call.has_argument(2) || table.for_each_player ? call.get_player(2) : no_player;
  return roll_table(call.get_turn(), table, player_id, call.get_text(1));
}

Value handle_give(const ScriptCall& call) {
  add_amounts(
      call.get_campaign(), call.get_turn().get_army(call.get_player(0)),
      {{call.get_choice(1, get_resource_names(call.get_campaign())), call.get_number(2, -max_number, max_number)}});
  return {};
}

Value handle_tell(const ScriptCall& call) {
  notify_audience(call.get_turn(), call.get_audience(0), make_literal_message(call.get_text(1)));
  return {};
}

Value handle_ask(const ScriptCall& call) {
  const PlayerId player_id = call[0].get_text() == "referee" ? referee : call.get_player(0);
  if (player_id == referee || !call.get_turn().world.is_eliminated(player_id))
    ask_script_question(call.get_turn(), player_id, call[1]);
  return {};
}

Value handle_win(const ScriptCall& call) {
  if (call.context.handler->group != "step" || !call.get_campaign().steps.contains("victory"))
    reject_order("script-cannot-end"_msg);
  if (!call.get_public_state().is_over)
    finish_game(call.get_turn(), {"house-won"_msg, {{"words", call.get_text(1)}}}, {call.get_player(0)});
  return {};
}

}  // namespace

std::vector<ScriptFunction> make_action_functions() {
  using enum ScriptFunction::Access;
  return {{"roll", "what, sides", "script-fn-roll"_msg, write_state,
           [](const ScriptCall& call) -> Value {
             return call.get_turn().roll_die(call.get_text(0), call.get_number(1, 1, max_number));
           },
           200},
          {"roll_table", "table, what [, player]", "script-fn-roll-table"_msg, write_state, handle_roll_table, 1'000},
          {"give", "player, resource, number", "script-fn-give"_msg, write_state, handle_give},
          {"remember", "who, key, value", "script-fn-remember"_msg, write_state, handle_remember},
          {"tell", "who, text", "script-fn-tell"_msg, write_state, handle_tell, 1'000},
          {"reveal", "player, sighting", "script-fn-reveal"_msg, write_state, handle_reveal, 200},
          {"ask", "who, question", "script-fn-ask"_msg, write_state, handle_ask, 1'000},
          {"cancel", "player, verb, subject, reason", "script-fn-cancel"_msg, write_state, handle_cancel, 200},
          {"command", "verb, subject, fields", "script-fn-command"_msg, write_state, handle_command, 2'000},
          {"win", "player, reason", "script-fn-win"_msg, write_state, handle_win}};
}

}  // namespace fieldpost::scripting
