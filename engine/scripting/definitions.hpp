#pragma once

#include <optional>

#include "engine/lua/sandbox.hpp"
#include "engine/model/named_enum.hpp"
#include "engine/scripting/house_rules.hpp"

// Declarations shared by the parts of the house rules.
namespace fieldpost::scripting {

// The audience that consists of every player. Other audiences are one player or the referee.
inline constexpr PlayerId all_players = no_player;

using Amounts = std::map<std::string, Points>;  // by resource; negative for a deduction

struct Resource {
  std::optional<int> initial_amount;
  std::optional<int> income;
  std::map<std::string, int> income_by_terrain;  // per held place
  std::optional<int> max_amount;
  int line = 0;
  FIELDPOST_RECORD("start", initial_amount, "income", income, "income_from", income_by_terrain, "most", max_amount)
};

enum class Visibility { everyone, player, referee };
FIELDPOST_ENUM_NAMES(Visibility, "everyone", "player", "referee")

struct DiceTable {
  struct Row {
    std::string range_text;  // as written
    int min_total = 0;
    int max_total = 0;
    std::string text;
    Amounts gains;
  };
  std::string name;
  std::string title;
  std::string dice;
  int dice_count = 1;
  int side_count = 6;
  bool reads_as_digits = false;  // D66
  Visibility visibility = Visibility::everyone;
  bool for_each_player = false;
  std::vector<Row> rows;

  // Returns who sees a roll made for `player_id`, which is `no_player` for the whole game.
  PlayerId get_audience(PlayerId player_id) const {
    return visibility == Visibility::everyone ? all_players : visibility == Visibility::player ? player_id : referee;
  }
};

enum class TimeoutRuling { allow, refuse };
FIELDPOST_ENUM_NAMES(TimeoutRuling, "allow", "refuse")

struct CustomOrder {
  Verb verb;
  Amounts costs;
  std::string cost_multiplier_field;  // a number field
  Amounts gains;
  std::string dice_table;
  std::optional<TimeoutRuling> default_ruling;  // unset for an order that the referee never sees
  bool blocks_turn = false;
};

struct HouseRules {
  std::map<std::string, Resource> resources;
  std::map<std::string, DiceTable> tables;
  std::map<std::string, CustomOrder> orders;
  std::vector<lua::Script> scripts;
  std::vector<lua::Handler> handlers;
  Duration ruling_time;

  // Returns the handler `name` of `group`, or null. A hyphen in `name` matches an underscore in the Lua name.
  const lua::Handler* find_handler(std::string_view group, std::string name) const;
};

inline const HouseRules& get_house_rules(const Campaign& campaign) { return campaign.get_hooks<HouseRules>(); }

struct RollRecord {
  int turn = 0;
  bool before_orders = false;
  Message message;
  FIELDPOST_RECORD("turn", turn, "before_orders", before_orders, "note", message)
};

// Stored separately for each audience.
struct ScriptStorage {
  static constexpr std::string_view storage_key = "house_rules";
  std::map<std::string, Value> variables;   // set by scripts
  std::map<std::string, RollRecord> rolls;  // the last of each table, for the game or a player
  FIELDPOST_RECORD("facts", variables, "rolls", rolls)
};

// audience.cpp
const ScriptStorage& get_script_storage(const World& world, PlayerId audience);
void update_script_storage(World& world, PlayerId audience, const std::function<void(ScriptStorage&)>& update);
bool is_awaiting_orders(const World& world);
// Adds `message` to the next report of `audience`, and also mails it while orders are open.
void notify_audience(TurnContext& turn, PlayerId audience, const Message& message);
// Wraps the user-supplied `text`, which is never interpreted as a template.
Message make_literal_message(std::string text);
// Whether `name` is valid as a verb or a keyword; if not, adds an error.
bool validate_keyword(Deserializer& deserializer, const std::string& name, int line);
std::string to_lua_name(std::string word);

// resources.cpp. `treasury` is a resource too, where the campaign has one.
std::vector<std::string> get_resource_names(const Campaign& campaign);
Amounts read_amounts(CampaignBuilder& builder, std::string_view key, const Value& config);
Points get_amount(const Campaign& campaign, const Army& army, const std::string& resource);
// Adds `amounts` times `multiplier` to `army`, clamped between 0 and the resource's `max_amount`.
void add_amounts(const Campaign& campaign, Army& army, const Amounts& amounts, Points multiplier = 1);
// Formats `amounts` times `multiplier`: "2 coal, 5 treasury".
std::string format_amounts(const Amounts& amounts, Points multiplier = 1);
void add_resource_set_fields(CampaignBuilder& builder);

// dice_tables.cpp
void declare_dice_tables(CampaignBuilder& builder);
// Returns the roll's message arguments. `purpose` distinguishes the table's rolls within a turn.
Value roll_table(TurnContext& turn, const DiceTable& table, PlayerId player_id, const std::string& purpose);
std::string make_roll_key(const PublicState& public_state, const DiceTable& table, PlayerId player_id);

// order_definitions.cpp
void read_custom_orders(CampaignBuilder& builder);

}  // namespace fieldpost::scripting
