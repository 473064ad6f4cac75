// Tables of results, rolled by a step of the turn, an order, a script or the referee.

#include <set>

#include "base/text.hpp"
#include "engine/scripting/definitions.hpp"
#include "engine/turn/campaign_builder.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost::scripting {
namespace {

constexpr int max_table_dice = 20;
constexpr int max_table_sides = 100;

struct RowConfig {
  std::string text;
  Value gains;
  Value losses;
  FIELDPOST_RECORD("says", text, "gives", gains, "takes", losses)
};

struct TableConfig {
  std::optional<std::string> title;
  Value dice;
  Value visibility;
  bool for_each_player = false;
  Value results;
  int line = 0;
  FIELDPOST_RECORD("title", title, "dice", dice, "seen_by", visibility, "for_each_player", for_each_player, "results",
                   results)
};

struct TableSettings {
  std::map<std::string, TableConfig> dice_tables;
  FIELDPOST_RECORD("dice_tables", dice_tables)
};

struct RefereeRolls {
  static constexpr std::string_view storage_key = "referee_rolls";
  int count = 0;
  FIELDPOST_RECORD("count", count)
};

int parse_bounded_number(std::string_view text) {
  return static_cast<int>(std::clamp<Points>(parse_number(trim(text)).value_or(-1), -1, max_number));
}

bool parse_dice(const std::string& input_text, DiceTable& table) {
  const std::string dice = fold_case(input_text);
  const std::size_t separator_offset = dice.find('d');
  if (separator_offset == std::string::npos) return false;
  table.dice = to_upper_case(dice);
  table.reads_as_digits = dice == "d66";
  table.dice_count = table.reads_as_digits   ? 2
                     : separator_offset == 0 ? 1
                                             : parse_bounded_number(dice.substr(0, separator_offset));
  table.side_count = table.reads_as_digits ? 6 : parse_bounded_number(dice.substr(separator_offset + 1));
  return table.dice_count >= 1 && table.dice_count <= max_table_dice && table.side_count >= 2 &&
         table.side_count <= max_table_sides;
}

std::set<int> get_possible_totals(const DiceTable& table) {
  std::set<int> totals;
  for (int total = table.dice_count; total <= (table.reads_as_digits ? 66 : table.dice_count * table.side_count);
       ++total) {
    if (!table.reads_as_digits || (total > 10 && total % 10 >= 1 && total % 10 <= 6)) totals.insert(total);
  }
  return totals;
}

// Parses `input_text`: "7", "2-4", "2 to 4" or "10+", which ends at `max_total`. Percentile dice show 100 as "00".
DiceTable::Row parse_roll_range(const std::string& input_text, int max_total) {
  const std::string range_text = fold_case(input_text);
  const auto parse_roll = [](std::string_view part) { return trim(part) == "00" ? 100 : parse_bounded_number(part); };
  if (range_text.ends_with('+'))
    return {range_text, parse_roll(range_text.substr(0, range_text.size() - 1)), max_total};
  for (const std::string_view separator : {"-", " to "}) {
    if (const std::size_t offset = range_text.find(separator); offset != std::string::npos)
      return {range_text, parse_roll(range_text.substr(0, offset)),
              parse_roll(range_text.substr(offset + separator.size()))};
  }
  return {range_text, parse_roll(range_text), parse_roll(range_text)};
}

// Formats the non-zero `amounts` with signs: "+2 fuel, -1 coal".
std::string format_changes(const Amounts& amounts) {
  std::vector<std::string> parts;
  for (const auto& [name, change] : amounts) {
    if (change != 0) parts.push_back((change > 0 ? "+" : "") + format_amounts({{name, change}}));
  }
  return join(parts, ", ");
}

void read_row_result(CampaignBuilder& builder, const Value& config, DiceTable::Row& row) {
  RowConfig row_config;
  if (config.has_kind(Value::Kind::map)) {
    builder.deserializer.read_value(config, row.range_text, row_config);
  } else {
    builder.deserializer.read_value(config, row.range_text, row_config.text);
    if (row_config.text.empty()) builder.deserializer.add_error(config.line, {"house-result-empty"_msg});
  }
  row.text = normalize_name(row_config.text);
  row.gains = read_amounts(builder, "gives", row_config.gains);
  for (const auto& [name, loss] : read_amounts(builder, "takes", row_config.losses)) row.gains[name] -= loss;
}

void read_rows(CampaignBuilder& builder, const TableConfig& config, DiceTable& table) {
  const std::set<int> totals = get_possible_totals(table);
  std::set<int> uncovered_totals = totals;
  for (const auto& [range_text, result_config] : config.results.get_members()) {
    DiceTable::Row& row = table.rows.emplace_back(parse_roll_range(range_text, *totals.rbegin()));
    read_row_result(builder, result_config, row);
    if (!totals.contains(row.min_total) || !totals.contains(row.max_total) || row.min_total > row.max_total) {
      builder.deserializer.add_error(result_config.line,
                                     {"house-rolls-unreadable"_msg,
                                      {{"rolls", range_text}, {"least", *totals.begin()}, {"most", *totals.rbegin()}}});
      continue;
    }
    std::optional<int> duplicate_total;
    for (int total = row.max_total; total >= row.min_total; --total) {
      if (totals.contains(total) && uncovered_totals.erase(total) == 0) duplicate_total = total;
    }
    if (duplicate_total)
      builder.deserializer.add_error(result_config.line, {"house-roll-twice"_msg, {{"total", *duplicate_total}}});
  }
  if (!uncovered_totals.empty()) {
    builder.deserializer.add_error(std::max(config.results.line, config.line),
                                   {"house-roll-missing"_msg, {{"total", *uncovered_totals.begin()}}});
  }
}

DiceTable read_table(CampaignBuilder& builder, const std::string& name, const TableConfig& config) {
  DiceTable table{name, normalize_name(config.title.value_or(name))};
  if (!config.visibility.has_kind(Value::Kind::null)) {
    const std::string choice = builder.deserializer.match_choice("seen_by", config.visibility.get_text(),
                                                                 list_enum_names<Visibility>(), config.visibility.line);
    table.visibility = parse_enum<Visibility>(choice).value_or(Visibility::everyone);
  }
  table.for_each_player = config.for_each_player || table.visibility == Visibility::player;
  if (parse_dice(config.dice.get_text(), table)) {
    read_rows(builder, config, table);
  } else {
    builder.deserializer.add_error(
        std::max(config.dice.line, config.line),
        {"house-dice-unreadable"_msg, {{"count", max_table_dice}, {"sides", max_table_sides}}});
  }
  return table;
}

// Returns the message arguments of each roll.
std::vector<Value> roll_for_all_players(TurnContext& turn, const DiceTable& table, const std::string& purpose) {
  if (!table.for_each_player) return {roll_table(turn, table, no_player, purpose)};
  std::vector<Value> rolls;
  for (const PlayerId player_id : turn.world.get_active_players())
    rolls.push_back(roll_table(turn, table, player_id, purpose));
  return rolls;
}

Message roll_for_referee(TurnContext& turn, const Order& order) {
  const DiceTable& table = get_house_rules(turn.campaign).tables.at(order.subject);
  const std::string purpose = "by the referee " + std::to_string(++turn.world.state.get_mutable<RefereeRolls>().count);
  const PlayerId player_id =
      order.has_field("for") ? turn.world.public_state.find_player(order.get_text("for")) : no_player;
  if (player_id != no_player && turn.world.is_eliminated(player_id))
    reject_order("player-is-out"_msg, {{"player", order.get_text("for")}});
  Value::Items results;
  for (const Value& arguments : player_id == no_player ? roll_for_all_players(turn, table, purpose)
                                                       : std::vector{roll_table(turn, table, player_id, purpose)})
    results.push_back(make_message_argument({"house-rolled"_msg, arguments}));
  return {"house-you-rolled"_msg, {{"results", std::move(results)}}};
}

// A report's news covers the last turn, so public rolls that open this turn get their own panel.
void add_opening_rolls(const View& view, Value& document) {
  std::vector<Message> lines;
  for (const auto& entry : view.public_state->state.get<ScriptStorage>().rolls) {
    const RollRecord& record = entry.second;
    if (record.before_orders && record.turn > view.public_state->get_last_closed_turn())
      lines.push_back(record.message);
  }
  for (const Message& line : lines) add_item(document, "rolled_this_turn", line.arguments);
  add_panel(document, {"house-this-turn"_msg}, lines);
}

}  // namespace

std::string make_roll_key(const PublicState& public_state, const DiceTable& table, PlayerId player_id) {
  return player_id == no_player ? table.name : table.name + " " + public_state.get_player_name(player_id);
}

Value roll_table(TurnContext& turn, const DiceTable& table, PlayerId player_id, const std::string& purpose) {
  const PublicState& public_state = turn.world.public_state;
  const std::string key = make_roll_key(public_state, table, player_id);
  int total = 0;
  for (int die = 0; die < table.dice_count; ++die) {
    total = total * (table.reads_as_digits ? 10 : 1) +
            turn.roll_die(purpose.empty() ? key : key + " " + purpose, table.side_count, die);
  }
  const DiceTable::Row& row = *std::ranges::find_if(table.rows, [&](const DiceTable::Row& candidate) {
    return candidate.min_total <= total && total <= candidate.max_total;
  });
  for (const PlayerId recipient : player_id == no_player ? turn.world.get_active_players() : std::vector{player_id})
    add_amounts(turn.campaign, turn.get_army(recipient), row.gains);
  const Message message{"house-rolled"_msg,
                        {{"table", table.title},
                         {"player", public_state.get_player_name(player_id)},
                         {"total", total},
                         {"says", row.text},
                         {"changes", format_changes(row.gains)}}};
  const PlayerId audience = table.get_audience(player_id);
  notify_audience(turn, audience, message);
  update_script_storage(turn.world, audience, [&](ScriptStorage& storage) {
    storage.rolls[key] = {public_state.turn, !public_state.orders_closed, message};
  });
  return message.arguments;
}

void declare_dice_tables(CampaignBuilder& builder) {
  auto& tables = builder.get_hooks<HouseRules>().tables;
  for (const auto& [name, config] : builder.load_settings<TableSettings>().dice_tables) {
    validate_keyword(builder.deserializer, name, config.line);
    const DiceTable& table = tables[name] = read_table(builder, name, config);
    const auto run_step = [&table](TurnContext& turn) { roll_for_all_players(turn, table, ""); };
    if (!builder->steps.emplace(name, run_step).second)
      builder.deserializer.add_error(config.line, {"house-name-taken"_msg, {{"name", name}}});
  }
  if (tables.empty()) return;
  builder.add_referee_command(
      {"roll", field::make_choice("", get_keys(tables)), {field::mark_optional(field::make_name("for", "player"))}},
      roll_for_referee);
  builder->rules.section_writers.emplace_back(add_opening_rolls);
}

}  // namespace fieldpost::scripting
