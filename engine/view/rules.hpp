#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "engine/view/view.hpp"

namespace fieldpost {

// A verb that players may use, and how it is checked.
struct OrderRule {
  enum class Effect {
    standing,   // kept until the turn runs
    immediate,  // executed when it is accepted
    request,    // requests mail, and does not affect the game
  };

  Verb verb;
  Effect effect = Effect::standing;
  // Orders are validated and executed stage by stage, regardless of their line order.
  int stage = 0;
  std::function<bool(const Order&)> has_priority;  // selects the orders that run first in their stage
  // Orders of one group for one subject replace each other; "" for those that never do.
  std::string conflict_group;
  std::string key_field;  // orders that differ in this field do not replace each other
  bool is_purchase = false;
  int bot_probability_percent = 0;  // that a computer player tries it, per force

  // Applies `order` to `simulated_view`, which reflects the player's earlier stages, and returns the predicted result.
  // Calls `reject_order` before any change if it is invalid. May fill in implied fields.
  std::function<Message(View& simulated_view, Order& order)> dry_run_order;
  // Returns plausible orders for a computer player to pick from; without any it generates random ones.
  std::function<std::vector<Order>(const View&)> make_samples;
  // Combines two different orders of one mail for one subject. If it is unset or returns nullopt, they contradict each
  // other.
  std::function<std::optional<Order>(const Order& first, const Order& second)> combine_orders;
};

// Something that a map shows at a place, besides its terrain and forces.
struct MapMarker {
  PlaceId location = no_place;
  std::string symbol;  // one that docs/maps.md lists, or "" for the label alone
  std::string label;   // a few letters or digits
  PlayerId owner = no_player;
};

// The part of a campaign that needs no hidden state. Validation and reporting get this and a `View`.
struct Rules {
  std::string title;
  Value settings;
  std::vector<Duration> reminders;
  std::vector<OrderRule> orders;
  std::vector<Verb> verbs;                     // of `orders`, for the parser
  std::map<std::string, std::string> clauses;  // by message key, or by VERB.FIELD

  // The names of each kind that a player knows, other than places and players.
  std::map<std::string, std::function<std::vector<std::string>(const View&)>> name_providers;
  // The places that a player sees now; unset where nothing is hidden.
  std::function<std::vector<PlaceId>(const View&)> get_visible_places;
  // Each adds what one mechanic shows to a view's document.
  std::vector<std::function<void(const View&, Value& document)>> section_writers;
  std::vector<std::function<void(const Force&, Value& document)>> force_detail_writers;
  std::vector<std::function<void(const PublicState&, const Battle&, Value& document)>> battle_detail_writers;
  // Each adds markers to a map. The view is null for a public map.
  std::vector<std::function<void(const PublicState&, const View*, std::vector<MapMarker>&)>> marker_providers;

  const OrderRule& get_order_rule(std::string_view verb) const;
  // Returns the rule that the campaign cites for the message `key`, or "".
  std::string find_clause(const std::string& key, const Value& arguments) const;
  std::string find_clause(const Message& message) const { return find_clause(message.key, message.arguments); }
  std::string format_order(const Order& order) const { return format_command(order, get_order_rule(order.verb).verb); }
};

}  // namespace fieldpost
