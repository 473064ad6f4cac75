// Dispatches, and how they update a lord's knowledge.

#include "engine/mechanics/movement/roads/day.hpp"
#include "engine/mechanics/territory/territory.hpp"

namespace fieldpost::roads {
namespace {

// Dispatches can arrive out of order, and an older one must not overwrite a newer.
struct DispatchSerials {
  static constexpr std::string_view storage_key = "tidings";
  int last_serial = 0;
  std::map<PlayerId, std::map<std::string, int>> by_column;
  std::map<PlayerId, std::map<PlaceId, int>> by_place;
  FIELDPOST_RECORD("serials", last_serial, "of_columns", by_column, "of_places", by_place)
};

DispatchSerials& get_serials(const Day& day) { return day.turn.world.state.get_mutable<DispatchSerials>(); }

bool is_newest(int& latest_serial, int serial) {
  latest_serial = std::max(latest_serial, serial);
  return latest_serial == serial;
}

Dispatch make_dispatch(Day& day, Column& column) {
  column.itinerary->position_text = day.network.describe_position(column.itinerary->road_position);
  Dispatch dispatch{column.player_id, day.get_time(), ++get_serials(day).last_serial, *column.force};
  if (column.get_place() != no_place) {
    dispatch.survey =
        make_survey(day.turn.campaign, day.turn.world, column.player_id, column.get_place(), day.get_time());
  }
  return dispatch;
}

void remove_believed_column(Day& day, PlayerId player_id, const std::string& name, int serial) {
  std::optional<Army>& believed_army = day.turn.world.get_player(player_id).believed_army;
  if (believed_army && is_newest(get_serials(day).by_column[player_id][name], serial))
    std::erase_if(believed_army->forces, [&](const Force& force) { return force.name == name; });
}

void update_believed_column(Day& day, Army& believed_army, const Dispatch& dispatch) {
  auto& latest_serials = get_serials(day).by_column[dispatch.player_id];
  if (!is_newest(latest_serials[dispatch.column.name], dispatch.serial)) return;
  Force column = dispatch.column;
  column.state.get_mutable<LastReport>().sent_time = dispatch.sent_time;
  if (dispatch.sent_time.day != day.get_time().day) column.path.clear();
  for (const std::string& name : column.state.get<Itinerary>().absorbed_columns)
    remove_believed_column(day, dispatch.player_id, name, dispatch.serial);
  // A unit belongs to the column that most recently reported it.
  for (Force& other_column : believed_army.forces) {
    if (other_column.name == column.name) continue;
    const bool is_stale = latest_serials[other_column.name] < dispatch.serial;
    Force& older_column = is_stale ? other_column : column;
    const Force& newer_column = is_stale ? column : other_column;
    const auto is_in_newer = [&](const Force& unit) {
      return find_by(newer_column.units, &Force::name, unit.name) != nullptr;
    };
    if (std::erase_if(older_column.units, is_in_newer) > 0 && older_column.units.empty()) older_column.models = 0;
  }
  if (Force* known_column = believed_army.find_force(column.name)) {
    *known_column = std::move(column);
  } else {
    believed_army.forces.push_back(std::move(column));
  }
  believed_army.remove_destroyed_forces();
}

void update_known_place(Day& day, PlayerId player_id, const Survey& survey, int serial) {
  if (!is_newest(get_serials(day).by_place[player_id][survey.place], serial)) return;
  Player& lord = day.turn.world.get_player(player_id);
  (lord.believed_army ? *lord.believed_army : lord.army).state.get_mutable<KnownPlaces>().surveys[survey.place] =
      survey;
  if (!lord.believed_army || lord.believed_army->holds_place(survey.place) == (survey.holder == player_id)) return;
  std::vector<Holding>& holdings = lord.believed_army->holdings;
  if (std::erase_if(holdings, [&](const Holding& holding) { return holding.location == survey.place; }) == 0)
    holdings.push_back({survey.place, survey.survey_time.day});
}

// Sums `incoming_sightings` per place and owner. Each sum replaces any older one in `known_sightings`.
void merge_sightings(std::vector<Sighting>& known_sightings, const std::vector<Sighting>& incoming_sightings) {
  std::vector<Sighting> merged_sightings;
  const auto make_matcher = [](const Sighting& reference) {
    return [&reference](const Sighting& other_sighting) {
      return other_sighting.location == reference.location && other_sighting.owner == reference.owner;
    };
  };
  for (const Sighting& sighting : incoming_sightings) {
    const auto match = std::ranges::find_if(merged_sightings, make_matcher(sighting));
    if (match == merged_sightings.end()) {
      merged_sightings.push_back(sighting);
    } else {
      match->forces.append_range(sighting.forces);
    }
  }
  for (const Sighting& sighting : merged_sightings) {
    const auto match = std::ranges::find_if(known_sightings, make_matcher(sighting));
    if (match == known_sightings.end()) {
      known_sightings.push_back(sighting);
    } else if (match->turn <= sighting.turn) {
      *match = sighting;
    }
  }
}

}  // namespace

Message add_timestamp(Message message, GameTime sent_time, GameTime received) {
  const std::string arrival = sent_time == received ? "" : format_clock_time(received.minute);
  message.arguments.set("day", sent_time.day);
  message.arguments.set("time", format_clock_time(sent_time.minute));
  message.arguments.set("heard", arrival);
  message.arguments.set("when", make_message_argument({"road-dated"_msg,
                                                       {{"day", sent_time.day == received.day ? 0 : sent_time.day},
                                                        {"time", format_clock_time(sent_time.minute)},
                                                        {"heard", arrival}}}));
  return message;
}

Survey make_survey(const Campaign& campaign, const World& world, PlayerId player_id, PlaceId place, GameTime now) {
  Survey survey{place, now, get_holder(world, place)};
  for (const auto& hook : campaign.get_hooks<ClockHooks>().survey_hooks) hook(world, player_id, survey);
  return survey;
}

void send_news(Day& day) {
  for (Column& column : day.columns) {
    if (!std::exchange(column.has_report, false) || column.force->models == 0) continue;
    Dispatch dispatch = make_dispatch(day, column);
    dispatch.news = std::exchange(column.news, {});
    dispatch.sightings = std::exchange(column.sightings, {});
    if (!day.hooks.defer_news || !day.hooks.defer_news(day, column, dispatch)) receive_dispatch(day, dispatch);
  }
}

void receive_dispatch(Day& day, const Dispatch& dispatch) {
  Player& lord = day.turn.world.get_player(dispatch.player_id);
  for (const Message& message : dispatch.news)
    day.turn.record_event(dispatch.player_id, add_timestamp(message, dispatch.sent_time, day.get_time()));
  merge_sightings(lord.sightings, dispatch.sightings);
  if (dispatch.survey) update_known_place(day, dispatch.player_id, *dispatch.survey, dispatch.serial);
  if (lord.believed_army) update_believed_column(day, *lord.believed_army, dispatch);
}

void report_immediately(Day& day, Column& column) { receive_dispatch(day, make_dispatch(day, column)); }

void report_immediately(Day& day, PlayerId player_id, PlaceId place) {
  update_known_place(day, player_id, make_survey(day.turn.campaign, day.turn.world, player_id, place, day.get_time()),
                     ++get_serials(day).last_serial);
}

void report_loss_immediately(Day& day, PlayerId player_id, const std::string& column) {
  remove_believed_column(day, player_id, column, ++get_serials(day).last_serial);
}

}  // namespace fieldpost::roads
