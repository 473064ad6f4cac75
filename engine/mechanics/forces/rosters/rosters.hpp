#pragma once

#include "engine/turn/turn.hpp"

// Armies that are divided into banners: forces with a roster of units, only some of which can be
// fielded.
namespace fieldpost {

struct UnitKind {
  bool counts_as_troops = false;  // its points are troop points
  bool is_character = false;
  bool is_lord = false;
  bool is_always_baggage = false;
  bool is_scout = false;
  std::optional<int> cost;                    // of one model, where the rules fix it
  std::map<std::string, int> required_picks;  // picks, by name
  std::optional<int> models_per_pick;         // if unset, one set of picks covers a unit of any size
  FIELDPOST_RECORD("takes_ground", counts_as_troops, "character", is_character, "lord", is_lord, "always_baggage",
                   is_always_baggage, "scouts", is_scout, "cost", cost, "needs", required_picks, "models_per_pick",
                   models_per_pick)
};

// The minimum for `core`, and the maximum for the rest.
struct UnitCounts {
  int characters = 0;
  int lords = 0;
  int core = 0;
  int special = 0;
  int rare = 0;
  FIELDPOST_RECORD("characters", characters, "lords", lords, "core", core, "special", special, "rare", rare)
};

struct ChartBand {
  int from = 0;  // points; in `further_bands`, the width of each band
  UnitCounts units;
  FIELDPOST_RECORD("from", from, "units", units)
};

struct RosterSettings {
  std::string force_type;  // what a force with a roster is called
  std::map<std::string, UnitKind> unit_kinds;
  std::string default_kind;
  UnitCounts smallest_band;
  ChartBand second_band;
  ChartBand further_bands;
  int new_banner_points = 0;
  int starting_points = 0;
  FIELDPOST_RECORD("force_type", force_type, "unit_kinds", unit_kinds, "usual_kind", default_kind, "smallest_band",
                   smallest_band, "second_band", second_band, "further_bands", further_bands, "new_banner_points",
                   new_banner_points, "starting_points", starting_points)

  const UnitKind& get_kind(const Force& unit) const;
};

// Per-unit roster state that is not visible on the table.
struct RosterEntry {
  static constexpr std::string_view storage_key = "roster_entry";
  int min_models = 0;
  std::string monster;
  std::string entry;  // the army book entry that `limit` applies to
  int limit = 0;
  bool prefers_baggage = false;  // set by its owner
  bool is_unlisted = false;      // it has arrived since its banner's last list
  std::string parent_unit;       // the unit that these are recruits for
  FIELDPOST_RECORD("least", min_models, "monster", monster, "entry", entry, "limit", limit, "chosen", prefers_baggage,
                   "unlisted", is_unlisted, "joins", parent_unit)
};

inline const RosterEntry& get_roster_entry(const Force& unit) { return unit.state.get<RosterEntry>(); }

// Units that are paid for. The `location` of each is the place where it will arrive.
struct UnitsOnOrder {
  static constexpr std::string_view storage_key = "units_on_order";
  std::vector<Force> units;
  FIELDPOST_RECORD("units", units)
};

// Whole units that are temporarily detached from their banners, and still belong to the nation.
struct UnitsAway {
  static constexpr std::string_view storage_key = "units_away";
  std::vector<Force> units;
  FIELDPOST_RECORD("units", units)
};

struct RosterHooks {
  // Each appends the errors of an army to which `unit` was just added.
  std::vector<std::function<void(const Army&, const Force& unit, std::vector<Message>& errors)>> unit_checks;
  // Each runs in the step `rosters`, and so sees units however they came into the army.
  std::vector<std::function<void(TurnContext&, PlayerId)>> on_roster_update;
};

// unit_chart.cpp: the unit counts that a points total allows.
using UnitList = std::vector<const Force*>;
UnitCounts get_allowed_counts(const RosterSettings& settings, Points points);
UnitCounts count_units(const RosterSettings& settings, const UnitList& units);
// Returns the chart violations of `units`. If `only_unit` is set, only those that it contributes to.
std::vector<Message> get_chart_errors(const RosterSettings& settings, const UnitList& units,
                                      const Force* only_unit = nullptr);

// baggage.cpp: what a banner can field.
struct BannerList {
  UnitList fielded;
  std::map<std::string, Message> baggage;  // the reason, by unit name
  Points fieldable_points = 0;
  Points troop_points = 0;
  Points baggage_points = 0;
  bool has_minimum_core = true;  // if false, the list is illegal and the banner can only defend itself

  Value get_arguments() const;
};
BannerList make_banner_list(const RosterSettings& settings, const Force& banner);
// Adds the new troops of `banner` to its list. Recruits join their unit once they share a banner.
void enlist_new_troops(Force& banner);
void declare_lists(CampaignBuilder& builder);

// starting_lists.cpp: what a nation may begin with.
void declare_starting_lists(CampaignBuilder& builder);

// rosters.cpp
Points sum_points(const UnitList& units);
// Returns the units of `army`, including those that are on order or detached.
UnitList get_all_units(const Army& army);
// Returns the banner of `army` that contains `unit`, or rejects the order.
Force& require_parent_banner(Army& army, const std::string& unit);
void require_not_in_battle(const View& view, const Force& banner);
// Rejects the order if `army` has a force or unit called `name`, including one on order.
void require_unused_name(const Army& army, const std::string& name);
bool has_character(const RosterSettings& settings, const Force& banner);
// Returns the reason that `banner` cannot move, if any.
std::optional<Message> get_halt_reason(const RosterSettings& settings, const Force& banner);
// Returns true if `banner` is a depot: troops that wait to be collected, or to become a banner.
bool is_depot(const Force& banner);
void convert_to_banner(Force& depot);
// Returns true if `force` is a unit that a list or the referee added, and that has no banner yet.
inline bool is_loose_unit(const Force& force) { return force.units.empty() && (force.cost > 0 || force.cost_fraction); }
// Adds `unit` to the first banner at its place, or else to a new depot. Returns that force's name.
std::string assign_to_banner(const Campaign& campaign, const Map& map, Army& army, Force unit);
// Returns the errors of `unit`, which has just been added to `army`.
std::vector<Message> get_unit_errors(const Campaign& campaign, const Army& army, const Force& unit);

}  // namespace fieldpost
