#pragma once

#include "engine/mechanics/movement/roads/columns.hpp"
#include "engine/turn/turn.hpp"

// A turn that is one day, simulated minute by minute.
namespace fieldpost::roads {

struct Daylight {
  Duration dawn;  // after midnight
  Duration dusk;
  int sight_miles = 0;
  FIELDPOST_RECORD("dawn", dawn, "dusk", dusk, "sight_miles", sight_miles)

  int get_dawn_minute() const { return static_cast<int>(dawn.count() / 60); }
  int get_dusk_minute() const { return static_cast<int>(dusk.count() / 60); }
  int get_length_minutes() const { return get_dusk_minute() - get_dawn_minute(); }
};

struct GameTime {
  int day = 0;  // 0 is before the first
  int minute = 0;
  FIELDPOST_RECORD("day", day, "minute", minute)

  bool operator==(const GameTime&) const = default;
  Message to_message() const;
};

// Formats `minute` as "06:05".
std::string format_clock_time(int minute);

// The orders that a lord sends to one column on one day.
struct OrderPacket {
  PlayerId player_id = no_player;
  std::string column;
  int day = 0;
  std::vector<Order> orders;
  FIELDPOST_RECORD("seat", player_id, "column", column, "day", day, "orders", orders)
};

// The information that a visiting column gathers about a place.
struct Survey {
  PlaceId place = no_place;
  GameTime survey_time;
  PlayerId holder = no_player;
  Value arguments;
  std::vector<Message> lines;
  FIELDPOST_RECORD("at", place, "made", survey_time, "holder", holder, "facts", arguments, "lines", lines)
};

// A report that a column sends to its lord.
struct Dispatch {
  PlayerId player_id = no_player;
  GameTime sent_time;
  int serial = 0;  // orders dispatches by age
  Force column;
  std::vector<Message> news;
  std::vector<Sighting> sightings;
  std::optional<Survey> survey;
  FIELDPOST_RECORD("seat", player_id, "sent", sent_time, "serial", serial, "column", column, "news", news, "sightings",
                   sightings, "survey", survey)
};

// A force while the clock runs.
struct Column {
  PlayerId player_id = no_player;
  Force* force = nullptr;
  Itinerary* itinerary = nullptr;
  Stride stride;               // its movement in the last minute
  bool has_met_enemy = false;  // in the last minute
  bool has_report = false;
  std::vector<Message> news;
  std::vector<Sighting> sightings;

  PlaceId get_place() const { return itinerary->road_position.get_place(); }
  // Appends `message` to this minute's dispatch.
  void add_news(Message message);
};

class Day;

struct ClockHooks {
  using DayHook = std::function<void(Day&)>;
  using ColumnHook = std::function<void(Day&, Column&)>;

  std::vector<DayHook> on_dawn;
  std::vector<DayHook> on_resume;
  // These run in each minute, in this order.
  std::vector<DayHook> on_meeting;
  std::vector<ColumnHook> on_halt;  // in a place, with no enemy there
  std::vector<DayHook> on_minute;
  std::vector<std::function<bool(Day&)>> pause_checks;
  std::vector<std::function<bool(Column&)>> movement_blockers;
  std::vector<std::function<void(Day&, Column&, PlaceId)>> on_arrival;
  std::vector<DayHook> after_moving;
  std::vector<DayHook> on_dusk;

  // Each returns true if it takes the packet or dispatch for later delivery, or false for immediate delivery.
  std::function<bool(Day&, OrderPacket&)> defer_orders;
  std::function<bool(Day&, const Column&, Dispatch&)> defer_news;
  std::function<bool(Day&, const Column&)> is_with_lord;  // if unset, true for all columns

  // By step verb: runs one minute, and returns whether the step is finished or calls `reject_order`.
  std::map<std::string, std::function<bool(Day&, Column&, const Order&)>> step_handlers;
  // Handlers for all other verbs, called on receipt.
  std::map<std::string, std::function<void(Day&, PlayerId, const Order&)>> on_receipt;
  std::vector<std::function<void(Force& parent, Force& detachment)>> on_split;
  std::vector<std::function<void(Force& target, const Force& source)>> on_join;

  std::vector<std::function<void(const Force&, Traveller&)>> traveller_modifiers;
  // Conditions that affect a column in battle. An enemy sees them only by shadowing.
  std::vector<std::function<void(const Force&, std::vector<Message>&)>> condition_hooks;
  std::vector<std::function<void(const World&, PlayerId, Survey&)>> survey_hooks;
  // Each adds to the arguments of a receipt.
  std::vector<std::function<void(const Force&, const Journey&, Value&)>> journey_argument_hooks;
  std::vector<std::function<void(const View&, const Force&, Value&)>> first_step_argument_hooks;
  // Each returns true for a column that bots must not move.
  std::vector<std::function<bool(const Force&)>> stationary_checks;
};

struct Clock {
  static constexpr std::string_view storage_key = "road_clock";
  bool is_running = false;
  int minute = 0;
  std::vector<OrderPacket> delivered_packets;  // delivered, but not yet read
  std::vector<std::string> pairs_in_sight;     // pairs of columns
  FIELDPOST_RECORD("running", is_running, "minute", minute, "delivered", delivered_packets, "in_sight", pairs_in_sight)
};

class Day {
 public:
  explicit Day(TurnContext& turn_context);

  TurnContext& turn;
  const ClockHooks& hooks;
  const Daylight& daylight;
  const Network network;
  Clock& clock;
  std::vector<Column> columns;

  // Simulates the day until dusk, or until a pause check stops the clock.
  void run_day();

  GameTime get_time() const { return {turn.world.public_state.turn, clock.minute}; }
  bool is_dusk() const { return clock.minute >= daylight.get_dusk_minute(); }
  bool are_enemies(const Column& first_column, const Column& other_column) const {
    return !turn.world.public_state.are_allied(first_column.player_id, other_column.player_id);
  }
  Column* find_column(PlayerId player_id, std::string_view name);
  // Returns the column called `name`, or else the one that it has merged into.
  Column* find_column_or_absorber(PlayerId player_id, const std::string& name);
  // Returns the columns of `player_id` at `road_position`, except fleeing ones.
  std::vector<Column*> get_columns_at(PlayerId player_id, const RoadPosition& road_position);
  void set_position(Column& column, const RoadPosition& road_position) const;
  // Removes destroyed forces and rebuilds `columns`. Unsent news is discarded.
  void rebuild_columns();

 private:
  void begin_day();
  void read_orders();
  void run_steps(Column& column);
  void move_columns();
  void resolve_crossings();
  void pause_day();
  void finish_day();
};

// `march` and `run` are the same pace.
inline bool is_hurried(const Order& step) { return step.has_field("march") || step.has_field("run"); }
Traveller make_traveller(const Campaign& campaign, const Force& column, bool is_hurrying);

// Returns the adjacent places that `column` may enter.
std::vector<PlaceId> list_exits(const Day& day, const Column& column);

// sight.cpp

void update_sightings(Day& day);
// Returns the nearest enemy visible to `observer`, or null.
Column* find_nearest_enemy(Day& day, const Column& observer);
// Returns the message arguments that any column in sight of `observed` can see.
Value describe_appearance(const Day& day, const Column& observed_column);

// news.cpp

// What a lord has learned of places.
struct KnownPlaces {
  static constexpr std::string_view storage_key = "known_places";
  std::map<PlaceId, Survey> surveys;
  FIELDPOST_RECORD("surveys", surveys)
};

// Per-column state in the lord's last known copy of the column.
struct LastReport {
  static constexpr std::string_view storage_key = "last_heard";
  GameTime sent_time;
  FIELDPOST_RECORD("sent", sent_time)
};

Survey make_survey(const Campaign& campaign, const World& world, PlayerId player_id, PlaceId place, GameTime now);
void send_news(Day& day);
void receive_dispatch(Day& day, const Dispatch& dispatch);
// Updates the lord's knowledge of `column` or `place` without a messenger, as after a table battle or a referee's edit.
void report_immediately(Day& day, Column& column);
void report_immediately(Day& day, PlayerId player_id, PlaceId place);
void report_loss_immediately(Day& day, PlayerId player_id, const std::string& column);
// Returns `message` with the time `sent` in its arguments, and `received` if that is later.
Message add_timestamp(Message message, GameTime sent_time, GameTime received);

}  // namespace fieldpost::roads
