#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/model/army.hpp"
#include "engine/model/named_enum.hpp"
#include "engine/model/order.hpp"

namespace fieldpost {

struct Troop {
  Force force;        // at the start of the battle, without its path
  Force force_after;  // as the battle last left it, to detect later edits by the referee
  bool is_reserve = false;
  FIELDPOST_RECORD("force", force, "after", force_after, "reserve", is_reserve)
};

struct Side {
  PlayerId player = no_player;
  std::vector<Troop> troops;
  std::string style;
  int rating = 0;
  std::optional<Time> available_since;  // when they first offered to play
  std::string dates;
  bool wants_dice = false;
  bool is_disputing = false;
  bool report_undelivered = false;  // `is_disputing` is set only because the report was not delivered
  std::string dispute_reason;
  bool is_absent = false;           // it conceded or forfeited
  bool has_default_losses = false;  // it loses the standard share, because no report was made
  bool losses_waived = false;
  std::vector<Message> aftermath;  // the verdict's effects on its troops
  std::string team;                // sides of one team win or lose together; "" fights alone
  std::vector<Message> modifiers;  // for the battle sheet
  FIELDPOST_RECORD("player", player, "troops", troops, "style", style, "rating", rating, "available", available_since,
                   "dates", dates, "wants_dice", wants_dice, "disputes", is_disputing, "unheard", report_undelivered,
                   "grounds", dispute_reason, "absent", is_absent, "losses_diced", has_default_losses, "losses_waived",
                   losses_waived, "aftermath", aftermath, "team", team, "modifiers", modifiers)

  const Troop* find_troop(std::string_view unit) const;
  Points get_points() const;
};

// One statement by a side about the outcome of a battle.
struct Claim {
  PlayerId claimant = no_player;
  PlayerId unit_owner = no_player;  // `no_player` for the result itself
  Order statement;
  std::vector<PlayerId> agreed_by;
  bool is_accepted = false;
  FIELDPOST_RECORD("by", claimant, "about", unit_owner, "says", statement, "agreed", agreed_by, "stands", is_accepted)
};

enum class VerdictKind { none, played, diced, forfeit };
FIELDPOST_ENUM_NAMES(VerdictKind, "", "played", "diced", "forfeit")

struct Verdict {
  PlayerId winner = no_player;
  VerdictKind method = VerdictKind::none;
  FIELDPOST_RECORD("winner", winner, "how", method)

  bool was_fought() const { return method != VerdictKind::forfeit; }
};

// A battle is fully visible to each of its sides.
struct Battle {
  std::string name;
  PlaceId location = no_place;
  int turn = 0;  // in which it began
  Time opened_at;
  PlayerId holder = no_player;
  std::vector<Side> sides;
  std::string mission;
  std::string mission_sides_key;  // the sides for which it was chosen
  std::optional<Time> mission_deadline;
  PlayerId attacker = no_player;
  PlayerId defender = no_player;
  int carry_over_count = 0;
  bool is_deferred = false;  // it was carried over in this turn
  std::vector<Claim> claims;
  std::optional<Verdict> verdict;
  bool has_fixed_sides = false;  // a mechanic chose its sides, whoever else is at its location
  State state;
  FIELDPOST_RECORD("name", name, "at", location, "turn", turn, "opened", opened_at, "holder", holder, "sides", sides,
                   "mission", mission, "mission_for", mission_sides_key, "mission_open_until", mission_deadline,
                   "attacker", attacker, "defender", defender, "carried", carry_over_count, "waiting", is_deferred,
                   "claims", claims, "verdict", verdict, "arranged", has_fixed_sides, "state", state)

  Side* find_side(PlayerId player) { return find_by(sides, &Side::player, player); }
  const Side* find_side(PlayerId player) const { return find_by(sides, &Side::player, player); }
  // Whether `player_a` and `player_b` are the same side, or sides of one team.
  bool are_allied(PlayerId player_a, PlayerId player_b) const;
  bool is_won_by(PlayerId player) const { return verdict && are_allied(player, verdict->winner); }
  // Returns the accepted statement with `verb` about `unit` of `owner`, or null.
  const Order* find_accepted_claim(std::string_view verb, PlayerId owner, std::string_view unit) const;
};

}  // namespace fieldpost
