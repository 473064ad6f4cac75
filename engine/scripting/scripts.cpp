#include "engine/scripting/scripts.hpp"

#include "base/text.hpp"
#include "engine/scripting/jobs.hpp"
#include "engine/scripting/script_context.hpp"
#include "engine/turn/campaign_builder.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost::scripting {
namespace {

// A mail can have hundreds of orders, and each is checked several times.
constexpr lua::Budget view_budget{200'000, std::size_t{8} << 20U};
constexpr lua::Budget world_budget{5'000'000, std::size_t{64} << 20U};
constexpr int instructions_per_player = 100'000;
constexpr std::size_t bytes_per_player = std::size_t{256} << 10U;
constexpr std::size_t max_script_bytes = 100'000;
constexpr std::size_t max_script_name_length = 40;

struct ScriptSettings {
  std::map<std::string, Value> scripts;
  std::map<std::string, std::map<std::string, Value>> script_lines;  // replacements, by number
  Value parameters;                                                  // for scripts to read
  FIELDPOST_RECORD("scripts", scripts, "script_lines", script_lines, "figures", parameters)
};

lua::Program make_program(const ScriptContext& context) {
  static const std::vector<std::string> groups{"step", "check", "run", "answer", "panel"};
  lua::Program program{get_house_rules(context.campaign).scripts, groups, {}, view_budget};
  if (context.turn != nullptr) {
    const std::vector<Player>& players = context.turn->world.players;
    program.budget = {world_budget.instructions + instructions_per_player * std::ssize(players),
                      world_budget.bytes + bytes_per_player * players.size()};
  }
  for (const ScriptFunction& function : get_script_functions()) {
    program.functions.push_back({function.name, function.cost, function.access == ScriptFunction::Access::rules_only,
                                 [&context, &function](const Value::Items& arguments) {
                                   return call_from_script(function, context, arguments);
                                 }});
  }
  return program;
}

[[noreturn]] void throw_handler_error(const lua::Handler& handler, MessageKey key) {
  throw lua::ScriptError({.cause = {std::move(key)}, .line = handler.line, .file = handler.file});
}

// Returns null, or a title and lines of text or numbers.
Value run_panel_handler(const Campaign& campaign, const View& view, const lua::Handler& handler) {
  const ScriptContext context{campaign, nullptr, &view, &handler};
  Value panel = lua::run_handler(make_program(context), handler, {view.get_player_name()});
  const auto is_text = [](const Value& line) {
    return line.has_kind(Value::Kind::text) || line.has_kind(Value::Kind::number);
  };
  const bool is_valid = is_text(panel["title"]) && panel["lines"].has_kind(Value::Kind::list) &&
                        std::ranges::all_of(panel["lines"].get_items(), is_text);
  if (!is_valid && !panel.has_kind(Value::Kind::null)) throw_handler_error(handler, "script-panel-unfit"_msg);
  return panel;
}

void add_script_panel(const Campaign& campaign, const lua::Handler& handler, const View& view, Value& document) {
  try {
    const Value panel = run_panel_handler(campaign, view, handler);
    std::vector<Message> lines;
    for (const Value& line : panel["lines"].get_items()) lines.push_back(make_literal_message(line.get_text()));
    add_panel(document, make_literal_message(panel["title"].get_text()), lines);
    Value script_panels = document["script_panels"];
    script_panels.set(handler.name, lines.empty() ? Value(Value::Items()) : panel["lines"]);
    document.set("script_panels", std::move(script_panels));
  } catch (const lua::ScriptError&) {
    const Message warning{"script-panel-missing"_msg};
    if (!std::ranges::contains(document["warnings"].get_items(), make_message_argument(warning)))
      add_message(document, "warnings", warning);
  }
}

// Rendering a report is read-only and cannot report a failure, so the panel is dry-run here.
void dry_run_panel(TurnContext& turn, const lua::Handler& handler) {
  try {
    for (const PlayerId player_id : turn.world.get_active_players())
      run_panel_handler(turn.campaign, make_view(turn.world, player_id), handler);
  } catch (const lua::ScriptError& error) {
    warn_referee(turn, error, {"script-panel-failed"_msg, {{"name", handler.name}}});
  }
}

void declare_panel(CampaignBuilder& builder, const lua::Handler& handler) {
  const Campaign& campaign = builder.get_campaign();
  builder->rules.section_writers.emplace_back(
      [&](const View& view, Value& document) { add_script_panel(campaign, handler, view, document); });
  Campaign::Step& orders_step = builder->steps.at("orders");
  orders_step = [&handler, open_window = orders_step](TurnContext& turn) {
    open_window(turn);
    dry_run_panel(turn, handler);
  };
}

std::string replace_lines(Deserializer& deserializer, const std::string& text,
                          const std::map<std::string, Value>& replacements) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(text)) lines.emplace_back(line);
  for (const auto& [input_text, replacement] : replacements) {
    const auto line_number = parse_number(input_text).value_or(0);
    if (line_number < 1 || line_number > std::ssize(lines)) {
      deserializer.add_error(replacement.line, {"script-no-such-line"_msg, {{"line", input_text}}});
    } else {
      deserializer.read_value(replacement, input_text, lines[line_number - 1]);
    }
  }
  return join(lines, "\n");
}

}  // namespace

void run_handler(TurnContext& turn, std::string_view group, const std::string& name, const Value::Items& arguments) {
  const lua::Handler* handler = get_house_rules(turn.campaign).find_handler(group, name);
  if (handler == nullptr) return;
  const ScriptContext context{turn.campaign, &turn, nullptr, handler};
  lua::run_handler(make_program(context), *handler, arguments);
}

std::string run_check_handler(const Campaign& campaign, const View& view, const Order& order) {
  const lua::Handler* handler = get_house_rules(campaign).find_handler("check", order.verb);
  if (handler == nullptr) return {};
  const ScriptContext context{campaign, nullptr, &view, handler};
  try {
    const Value result =
        lua::run_handler(make_program(context), *handler, {view.get_player_name(), make_order_table(order)});
    // `return false` must not count as acceptance.
    if (!result.has_kind(Value::Kind::text) && !result.has_kind(Value::Kind::null))
      throw_handler_error(*handler, "script-check-unfit"_msg);
    return result.get_text();
  } catch (const CheckRejection& rejection) {
    reject_order("house-words"_msg, {{"words", rejection.reason}});
  }
}

Value make_order_table(const Order& order) {
  Value table{{"verb", order.verb}};
  if (!order.subject.empty()) table.set("subject", order.subject);
  for (const auto& [keyword, value] : order.fields.get_members()) table.set(to_lua_name(keyword), value);
  return table;
}

void reject_handler(const lua::Handler& handler, MessageKey key, std::string suggestion) {
  throw ValidationError(Diagnostic{.cause = {std::move(key), {{"group", handler.group}, {"name", handler.name}}},
                                   .line = handler.line,
                                   .suggestion = std::move(suggestion),
                                   .file = handler.file});
}

void read_scripts(CampaignBuilder& builder) {
  const auto& settings = builder.load_settings<ScriptSettings>();
  HouseRules& house_rules = builder.get_hooks<HouseRules>();
  for (const auto& overrides : settings.script_lines)
    builder.require_one_of(get_keys(settings.scripts), overrides.first, "script_lines");
  std::size_t total_bytes = 0;
  for (const auto& [name, source] : settings.scripts) {
    lua::Script& script = house_rules.scripts.emplace_back(lua::Script{"scripts/" + name + ".lua", source.get_text()});
    if (!source.has_kind(Value::Kind::text))
      builder.deserializer.add_error(source.line, {"expected-text"_msg, {{"key", name}}});
    total_bytes += script.text.size();
    if (total_bytes > max_script_bytes || name.size() > max_script_name_length) {
      throw ValidationError(
          Diagnostic{.cause = {"script-too-large"_msg, {{"most", max_script_bytes}, {"name", max_script_name_length}}},
                     .file = script.file});
    }
    if (const auto overrides = settings.script_lines.find(name); overrides != settings.script_lines.end())
      script.text = replace_lines(builder.deserializer, script.text, overrides->second);
  }
  if (house_rules.scripts.empty()) return;
  builder.deserializer.throw_if_errors();
  try {
    const ScriptContext context{builder.get_campaign()};
    house_rules.handlers = lua::list_handlers(make_program(context));
  } catch (const lua::ScriptError& error) {
    throw ValidationError(error.diagnostic);
  }
}

void declare_scripts(CampaignBuilder& builder) {
  const HouseRules& house_rules = get_house_rules(builder.get_campaign());
  if (house_rules.scripts.empty()) return;
  std::vector<std::string> verbs;
  for (const auto& entry : house_rules.orders) verbs.push_back(to_lua_name(entry.first));
  for (const lua::Handler& handler : house_rules.handlers) {
    if (handler.group == "panel") {
      declare_panel(builder, handler);
    } else if (handler.group == "step") {
      const auto run_step = [&](TurnContext& turn) { run_step_jobs(turn, {{Job::Kind::step, handler.name}}); };
      if (!builder->steps.emplace(handler.name, run_step).second) reject_handler(handler, "house-name-taken"_msg);
    } else if (handler.group != "answer" && !std::ranges::contains(verbs, handler.name)) {
      reject_handler(handler, "script-no-such-order"_msg, find_closest(handler.name, verbs));
    }
  }
  declare_script_failures(builder);
  if (find_by(house_rules.handlers, &lua::Handler::group, "answer") != nullptr) declare_script_questions(builder);
}

}  // namespace fieldpost::scripting
