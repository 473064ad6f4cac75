#include "engine/scripting/script_context.hpp"

#include "base/text.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost::scripting {
namespace {

Value make_signature(const ScriptFunction& function) {
  return {{"name", function.name}, {"arguments", function.arguments}};
}

}  // namespace

const PublicState& ScriptCall::get_public_state() const {
  return context.view != nullptr ? *context.view->public_state : context.turn->world.public_state;
}

const Value& ScriptCall::operator[](std::size_t index) const {
  static const Value null_value;
  return index < arguments.size() ? arguments[index] : null_value;
}

void ScriptCall::throw_argument_error(std::size_t index, const Message& expected, std::string suggestion) const {
  Value message_arguments = make_signature(function);
  message_arguments.set("position", index + 1);
  message_arguments.set("wanted", make_message_argument(expected));
  message_arguments.set("given",
                        has_argument(index) ? truncate_text((*this)[index].get_text(), max_name_length) : "nil");
  throw ValidationError(Diagnostic{{"script-argument"_msg, std::move(message_arguments)}, 0, std::move(suggestion)});
}

std::string ScriptCall::get_text(std::size_t index) const {
  const Value& argument = (*this)[index];
  if (!argument.has_kind(Value::Kind::text) && !argument.has_kind(Value::Kind::number))
    throw_argument_error(index, {"script-wants-text"_msg});
  return argument.get_text();
}

int ScriptCall::get_number(std::size_t index, int min_value, int max_value) const {
  const Value& argument = (*this)[index];
  if (!argument.has_kind(Value::Kind::number) || argument.get_number() < min_value || argument.get_number() > max_value)
    throw_argument_error(index, {"script-wants-number"_msg, {{"least", min_value}, {"most", max_value}}});
  return static_cast<int>(argument.get_number());
}

std::string ScriptCall::get_choice(std::size_t index, const std::vector<std::string>& choices) const {
  std::string argument = get_text(index);
  if (!std::ranges::contains(choices, argument))
    throw_argument_error(index, {"script-wants-choice"_msg, {{"choices", join(choices, ", ")}}},
                         find_closest(argument, choices));
  return argument;
}

PlaceId ScriptCall::get_place(std::size_t index) const {
  const auto place = get_public_state().map.find_place(fold_case((*this)[index].get_text()));
  if (!place) throw_argument_error(index, {"script-wants-place"_msg});
  return *place;
}

PlayerId ScriptCall::get_player(std::size_t index) const {
  const PlayerId player_id = get_public_state().find_player((*this)[index].get_text());
  if (player_id == no_player) throw_argument_error(index, {"script-wants-player"_msg});
  return player_id;
}

PlayerId ScriptCall::get_audience(std::size_t index) const {
  const std::string argument = (*this)[index].get_text();
  return argument == "everyone" ? all_players : argument == "referee" ? referee : get_player(index);
}

const PrivateState& ScriptCall::get_private_state(std::size_t index) const {
  const PlayerId player_id = get_player(index);
  if (context.view == nullptr) return context.turn->world.get_player(player_id);
  if (player_id != context.view->player_id) reject_order("script-beyond-view"_msg);
  return *context.view;
}

const ScriptStorage& ScriptCall::get_storage(PlayerId audience) const {
  if (context.view == nullptr) return get_script_storage(context.turn->world, audience);
  if (audience == all_players) return get_public_state().state.get<ScriptStorage>();
  if (audience != context.view->player_id) reject_order("script-beyond-view"_msg);
  return context.view->army.state.get<ScriptStorage>();
}

Value call_from_script(const ScriptFunction& function, const ScriptContext& context, const Value::Items& arguments) {
  using Access = ScriptFunction::Access;
  if (function.access == Access::write_state && context.turn == nullptr)
    reject_order("script-cannot-act"_msg, make_signature(function));
  if (function.access == Access::check_only && context.handler->group != "check")
    reject_order("script-not-a-check"_msg, make_signature(function));
  const auto max_arguments = function.arguments.empty() ? 0 : 1 + std::ranges::count(function.arguments, ',');
  if (std::ssize(arguments) > max_arguments) reject_order("script-extra-arguments"_msg, make_signature(function));
  return function.call({function, context, arguments});
}

}  // namespace fieldpost::scripting

namespace fieldpost {

const std::vector<ScriptFunction>& get_script_functions() {
  static const std::vector<ScriptFunction> all_functions = [] {
    std::vector<ScriptFunction> functions = scripting::make_query_functions();
    for (const ScriptFunction& action : scripting::make_action_functions()) functions.push_back(action);
    return functions;
  }();
  return all_functions;
}

Value make_script_reference() {
  Value reference;
  for (const ScriptFunction& function : get_script_functions()) {
    Value row = scripting::make_signature(function);
    row.set("does", make_message_argument({function.help_key}));
    add_item(reference, function.access == ScriptFunction::Access::write_state ? "acting" : "reading", std::move(row));
  }
  return reference;
}

}  // namespace fieldpost
