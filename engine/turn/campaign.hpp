#pragma once

#include <any>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <typeinfo>
#include <vector>

#include "engine/model/calendar.hpp"
#include "engine/model/schema.hpp"
#include "engine/view/rules.hpp"

namespace fieldpost {

class CampaignBuilder;
class TurnContext;
struct World;

struct UnitType {
  int speed = 0;
  bool is_transportable = false;  // can be carried in a transport
  bool is_machine = false;        // takes hits in place of casualties
  bool is_summoned = false;       // stays off the map, and is called to battles
  FIELDPOST_RECORD("speed", speed, "rides", is_transportable, "machine", is_machine, "summoned", is_summoned)
};

struct Terrain {
  std::optional<int> income;
  bool allows_arrivals = false;  // new forces may start here
  FIELDPOST_RECORD("income", income, "arrivals", allows_arrivals)
};

// Default values for the fields that a force's setup omits.
struct ForceDefaults {
  std::optional<std::string> type;
  std::optional<std::string> slot;
  std::optional<int> models;
  std::optional<int> cost;
  FIELDPOST_RECORD("type", type, "slot", slot, "models", models, "cost", cost)
};

// The types, slots, traits and terrain that a campaign's setups and orders may use.
struct Tables {
  std::map<std::string, UnitType> types;
  std::vector<std::string> slots;
  std::vector<std::string> traits;
  std::map<std::string, Terrain> terrain;
  std::string default_terrain;
  std::optional<ForceDefaults> force_defaults;
  std::optional<ForceDefaults> unit_defaults;
  std::optional<std::string> currency;  // "point"; without one there is no treasury
  bool has_teams = false;               // players may have a `team`
  FIELDPOST_RECORD("types", types, "slots", slots, "traits", traits, "terrain", terrain, "usual_terrain",
                   default_terrain, "usual_force", force_defaults, "usual_unit", unit_defaults, "currency", currency,
                   "teams", has_teams)

  bool allows_unplaced_forces = false;  // set by a mechanic that lets forces start off the map

  const UnitType& get_unit_type(const Force& force) const { return types.at(force.type); }
  bool is_on_map(const Force& force) const {
    return force.models > 0 && force.location != no_place && !get_unit_type(force).is_summoned;
  }
};

// Whom a referee's question concerns, and what a referee who plays may read of it (rule C28). It
// is derived from the question and the world, so it also covers questions in older stored games.
struct QuestionAccess {
  // If unset, every player is a party, so no referee who plays gets the question.
  std::function<std::vector<PlayerId>(const World&, const Question&)> get_parties;
  // The keys of the message arguments that are shown. All others are redacted.
  std::vector<std::string> visible_arguments;
  // A ruling runs a script, so each player whom a possible ruling would affect is a party too.
  bool runs_scripts = false;
};

struct QuestionRule {
  // At a deadline, lower ranks time out first.
  int rank = 0;
  // Applies the default for an unanswered question, and returns what was done. It is also called for a question that an
  // earlier default of the same kind has just withdrawn.
  std::function<std::vector<Message>(TurnContext&, PlayerId, const Question&)> on_timeout;
  // For a referee's question: the fields that `rule ID` accepts, and their handler.
  std::vector<Field> ruling_fields;
  std::function<Message(TurnContext&, const Question&, const Order&)> on_ruling;
  QuestionAccess access;
};

// Who may give a command where the referee also plays, and what players are told of it (rule C28).
struct CommandAccess {
  enum class Scope {
    // Its parties are the players whom it names or whose state it changes. Without `execute` its changes cannot be
    // computed, so every player is a party.
    targeted,
    named_players,  // it has no `execute`, and concerns only the players whom it names
    ruling,         // as `targeted`, plus the parties of the queue item that it names
    identity,       // changes a player's identity; for the first referee
    whole_game,     // applies to every player alike; for the first referee
    request,        // changes no player's state; for either referee
  };
  enum class Announcement {
    change,          // the verb, and the player if that is its subject
    secrets_viewed,  // that the referee has seen every secret
    none,            // it discloses and changes nothing, or sends its own notice to every player
  };
  Scope scope = Scope::targeted;
  Announcement announcement = Announcement::change;
};

// A verb of the referee's. If `execute` is unset, the daemon handles it.
struct RefereeCommand {
  Verb verb;
  std::function<Message(TurnContext&, const Order&)> execute;
  // For a computer referee, where random generation would not find a valid command.
  std::function<std::vector<Order>(const World&)> make_samples;
  CommandAccess access;
  bool allowed_after_game_end = false;
};

// A campaign's rules, as its mechanics have declared them.
class Campaign {
 public:
  using Step = std::function<void(TurnContext&)>;
  using Action = std::function<void(TurnContext&, PlayerId, const Order&)>;

  Campaign() = default;
  Campaign(const Campaign&) = delete;
  Campaign& operator=(const Campaign&) = delete;

  // Returns the `T` that `load_settings` read while the campaign was loaded.
  template <Record T>
  const T& get_settings() const {
    return *std::any_cast<const std::shared_ptr<T>&>(settings_.at(&typeid(T)));
  }

  // Returns the hooks of type `T`, which are empty if no mechanic has added any.
  template <class T>
  const T& get_hooks() const {
    static const T empty_hooks{};
    const auto found = hooks_.find(&typeid(T));
    return found == hooks_.end() ? empty_hooks : *std::any_cast<const std::shared_ptr<T>&>(found->second);
  }

  const RefereeCommand& get_referee_command(std::string_view verb) const;

  Rules rules;
  Tables tables;
  Calendar calendar;
  std::map<std::string, Action> actions;
  std::map<std::string, Step> steps;
  std::vector<std::string> turn_steps;
  std::vector<std::string> refresh_steps;  // run for a new game, and after the referee edits the state
  // Steps that `turn` may omit without a diagnostic: the setting `omitted_steps`, and any that a
  // mechanic declares optional.
  std::vector<std::string> optional_steps;
  std::map<std::string, QuestionRule> question_rules;
  std::vector<RefereeCommand> referee_commands;
  std::vector<Verb> referee_verbs;  // of `referee_commands`, for the parser

  // Extension points for mechanics. Each list runs in the order of `mechanics`.
  std::vector<std::function<void(const Army&, std::vector<Message>& errors)>> initial_list_checks;
  std::vector<std::function<void(const Army&, std::vector<Message>& errors)>> army_checks;
  // The conditions that must hold between inputs. A referee command that would violate one is rejected.
  std::vector<std::function<void(const World&, std::vector<Message>& errors)>> invariants;
  std::vector<Action> on_cancel;
  std::vector<std::function<void(TurnContext&, PlayerId)>> on_submit;
  std::vector<std::function<void(TurnContext&, PlayerId)>> on_player_removed;
  // Each adds one mechanic's hidden state to the document of the whole game.
  std::vector<std::function<void(const World&, Value& document)>> referee_section_writers;
  // The names of each kind that the referee may use, other than places and players.
  std::map<std::string, std::function<std::vector<std::string>(const World&)>> referee_name_providers;

  std::vector<SchemaGetter> settings_schemas;  // one per `load_settings` call, for the reference

 private:
  friend class CampaignBuilder;
  // Maps each type T to a std::shared_ptr<T>. The key is an address, because std::type_index can
  // compare equal for types of one name in different anonymous namespaces.
  using ObjectsByType = std::map<const std::type_info*, std::any>;
  ObjectsByType settings_;
  ObjectsByType hooks_;
};

}  // namespace fieldpost
