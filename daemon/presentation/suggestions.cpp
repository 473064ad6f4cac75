#include "daemon/presentation/suggestions.hpp"

#include "daemon/presentation/line_results.hpp"
#include "engine/view/order_validation.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t suggestion_count = 3;
// These bound the dry runs, each of which copies the view.
constexpr std::size_t max_sampled_force_count = 8;
constexpr std::size_t max_attempts_per_verb = 24;
constexpr int min_common_probability_percent = 30;

std::vector<std::string> list_common_verbs(const Rules& rules) {
  std::multimap<int, std::string, std::greater<>> by_probability;
  for (const OrderRule& rule : rules.orders) {
    const bool is_common =
        rule.effect == OrderRule::Effect::standing && rule.bot_probability_percent >= min_common_probability_percent;
    if (is_common && !rule.is_purchase) by_probability.emplace(rule.bot_probability_percent, rule.verb.name);
  }
  return by_probability | std::views::values | std::ranges::to<std::vector>();
}

// Returns the values to try for `field` in an order for `force`. `variant` selects a choice, so that the suggestions
// show different ones.
Value::Items list_field_values(const View& view, const Force& force, const Field& field, std::size_t variant) {
  if (field.type == Field::Type::number) return {Value(1)};
  if (field.type == Field::Type::choice && !field.choices.empty())
    return {Value(field.choices[(variant + 1) % field.choices.size()])};
  Value::Items values;
  if (field.kind != "place" || force.location == no_place) return values;
  for (const PlaceId place : view.get_map().get_neighbours(force.location))
    values.emplace_back(view.get_map().get_name(place));
  if (!values.empty()) std::ranges::rotate(values, values.begin() + std::ptrdiff_t(variant % values.size()));
  return values;
}

// Returns candidates for a verb that has no samples of its own.
std::vector<Order> generate_candidates(const View& view, const Verb& verb, std::size_t variant) {
  std::vector<Order> candidates;
  if (verb.subject.type != Field::Type::name || verb.subject.kind != "force") return candidates;
  for (const Force& force : view.army.forces) {
    std::vector<Order> orders{make_order(verb.name, force.name)};
    for (const Field& field : verb.fields) {
      if (!field.required) continue;
      std::vector<Order> extended_orders;
      for (const Value& value : list_field_values(view, force, field, variant)) {
        for (Order order : orders | std::views::take(max_attempts_per_verb)) {
          order.fields.set(get_field_key(field), field.is_list ? Value(Value::Items{value}) : value);
          extended_orders.push_back(std::move(order));
        }
      }
      orders = std::move(extended_orders);
    }
    candidates.append_range(orders);
  }
  return candidates;
}

class SuggestionList {
 public:
  SuggestionList(const Rules& rules, const View& view) : rules_(rules), view_(view), sampled_view_(view) {
    sampled_view_.army.forces.resize(std::min(view.army.forces.size(), max_sampled_force_count));
  }

  bool is_full() const { return items_.size() >= suggestion_count; }
  const Value::Items& get_items() const { return items_; }

  // Adds the first valid order of `verb` that has a new subject. Returns whether there was one.
  bool add_order(const std::string& verb) {
    const OrderRule& rule = rules_.get_order_rule(verb);
    std::vector<Order> candidates = rule.make_samples ? rule.make_samples(sampled_view_)
                                                      : generate_candidates(sampled_view_, rule.verb, items_.size());
    if (rule.verb.subject.type == Field::Type::none && candidates.empty()) candidates.push_back(make_order(verb));
    std::erase_if(candidates, [&](const Order& candidate) { return has_same_subject(candidate); });
    for (Order& candidate : candidates | std::views::take(max_attempts_per_verb)) {
      // An unnumbered step is the first, which is how a player writes it.
      Value::Members fields = candidate.fields.get_members();
      std::erase_if(fields, [](const Value::Member& member) { return member.first == "step"; });
      candidate.fields = std::move(fields);
      candidate.line = static_cast<int>(orders_.size()) + 1;
      const std::optional<Message> outcome = predict_outcome(rule, candidate);
      if (!outcome) continue;
      const Value meaning = outcome->key.empty() ? describe_verbs({rule.verb}, "verb").get_items().front().at("meaning")
                                                 : make_message_argument(*outcome);
      items_.push_back({{"line", rules_.format_order(candidate)}, {"meaning", meaning}});
      orders_.push_back(std::move(candidate));
      return true;
    }
    return false;
  }

 private:
  bool has_same_subject(const Order& candidate) const {
    return std::ranges::any_of(orders_, [&](const Order& order) {
      return order.subject == candidate.subject && (!order.subject.empty() || order.verb == candidate.verb);
    });
  }

  // Returns nullopt if `candidate` would be rejected, alone or after the earlier suggestions.
  std::optional<Message> predict_outcome(const OrderRule& rule, const Order& candidate) const {
    if (rule.effect == OrderRule::Effect::request) return Message();
    if (rule.effect == OrderRule::Effect::immediate) {
      View simulated_view = view_;
      const OrderResult result = dry_run_order(rules_, simulated_view, candidate);
      return result.failed ? std::nullopt : std::optional(result.message);
    }
    if (view_.public_state->orders_closed) return std::nullopt;
    Receipt alone;
    admit_orders(rules_, view_, {candidate}, alone);
    if (!alone.rejected.empty() || alone.accepted.empty()) return std::nullopt;
    std::vector<Order> standing_orders = orders_;
    std::erase_if(standing_orders, [&](const Order& order) {
      return rules_.get_order_rule(order.verb).effect != OrderRule::Effect::standing;
    });
    standing_orders.push_back(candidate);
    Receipt together;
    admit_orders(rules_, view_, reconcile_orders(rules_, std::move(standing_orders), together), together);
    return together.rejected.empty() ? std::optional(alone.accepted.front().message) : std::nullopt;
  }

  const Rules& rules_;
  const View& view_;
  View sampled_view_;
  std::vector<Order> orders_;
  Value::Items items_;
};

}  // namespace

Value suggest_orders(const Rules& rules, const View& view, const std::vector<std::string>& preferred_verbs) {
  SuggestionList suggestions(rules, view);
  std::vector<std::string> verbs = preferred_verbs.empty() ? list_common_verbs(rules) : preferred_verbs;
  // One order of each verb in turn, for as long as any has a valid one left.
  while (!verbs.empty()) {
    std::vector<std::string> remaining_verbs;
    for (const std::string& verb : verbs) {
      if (!suggestions.is_full() && suggestions.add_order(verb)) remaining_verbs.push_back(verb);
    }
    verbs = std::move(remaining_verbs);
  }
  for (const char* request : {"standings", "rules", "help"}) {
    if (!suggestions.is_full()) suggestions.add_order(request);
  }
  return suggestions.get_items();
}

}  // namespace fieldpost
