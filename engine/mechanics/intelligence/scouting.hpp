#pragma once

#include "engine/model/named_enum.hpp"
#include "engine/turn/turn.hpp"

namespace fieldpost {

struct ScoutingSettings {
  int scouting_percent_per_point = 0;
  int max_scouting_percent = 0;
  int empty_report_percent = 0;  // of failed reports; the rest are false
  int scout_report_rounding = 0;
  FIELDPOST_RECORD("scouting_percent_per_point", scouting_percent_per_point, "best_scouting_percent",
                   max_scouting_percent, "empty_report_percent", empty_report_percent, "scout_report_rounding",
                   scout_report_rounding)

  int get_success_percent(Points points_sent) const {
    return static_cast<int>(std::min<Points>(points_sent * scouting_percent_per_point, max_scouting_percent));
  }
};

enum class ScoutingTask { resources, troops, battlefield };
FIELDPOST_ENUM_NAMES(ScoutingTask, "resources", "troops", "battlefield")

// The units that leave one banner for the same place and task.
struct ScoutingParty {
  std::string banner;
  PlaceId destination = no_place;
  ScoutingTask task = ScoutingTask::resources;
  std::vector<Force> units;
  bool has_reported = false;
  FIELDPOST_RECORD("banner", banner, "to", destination, "task", task, "units", units, "reported", has_reported)

  Points get_points() const;
};

// Rolls for `party`, and records its report for `player_id`.
void report_scouting(TurnContext& turn, PlayerId player_id, const ScoutingParty& party);
// Adds earlier scouting reports, true or false, to `document`.
void render_surveys(const View& view, Value& document);

}  // namespace fieldpost
