// Completes `buy` and `equip` from the price lists, and rejects an order that contradicts them.

#include "engine/mechanics/economy/prices/price_lists.hpp"

#include <set>

#include "base/text.hpp"
#include "engine/framework/registry.hpp"
#include "engine/mechanics/economy/prices/price_list.hpp"
#include "engine/view/panels.hpp"

namespace fieldpost {
namespace {

// A standing order was completed when it was accepted, and keeps its price if the list changes afterwards.
bool needs_pricing(const Order& order) { return order.line != 0 || !get_stated_price(order); }

std::vector<std::string> list_priced_names(const View& view, bool is_wargear) {
  std::vector<std::string> names;
  for (const PriceEntry* entry : list_player_prices(*view.public_state, view.army)) {
    if (entry->is_wargear == is_wargear && (names.empty() || names.back() != entry->name)) names.push_back(entry->name);
  }
  return names;
}

[[noreturn]] void reject_unpriced(const View& view, const std::string& name, bool is_wargear,
                                  const std::vector<std::string>& missing_fields) {
  const std::vector<std::string> names = list_priced_names(view, is_wargear);
  reject_order("not-in-price-list"_msg, {{"name", name},
                                         {"has_list", !names.empty()},
                                         {"similar", find_closest(name, names)},
                                         {"fields", join(missing_fields, ", ")}});
}

// Sets each field of `order` that `entry` states and `verb` has. Calls `reject_order` if `order` has another value.
void copy_listed_fields(const Verb& verb, const PriceEntry& entry, Order& order) {
  const Value listed_fields{{"type", entry.type},
                            {"slot", entry.slot},
                            {"wounds", entry.wounds},
                            {"monster", entry.monster},
                            {"least", entry.min_models}};
  for (const auto& [keyword, value] : listed_fields.get_members()) {
    const Field* field_spec = find_by(verb.fields, &Field::keyword, keyword);
    if (field_spec == nullptr || value == Value("") || value == Value(0)) continue;
    if (field_spec->type == Field::Type::choice && !std::ranges::contains(field_spec->choices, value.get_text()))
      continue;
    if (order.has_field(keyword) && fold_case(order.get_text(keyword)) != fold_case(value.get_text())) {
      reject_order("field-contradicts-list"_msg,
                   {{"name", entry.name}, {"field", keyword}, {"listed", value}, {"stated", order.fields[keyword]}});
    }
    order.fields.set(keyword, value);
  }
  std::vector<std::string> traits = entry.traits;
  for (const std::string& trait : order.get_list("traits")) append_unique(traits, trait);
  if (!traits.empty()) order.fields.set("traits", traits);
}

// Returns the entry of `matches` that has the price that `order` states, or the cheapest if it states none.
const PriceEntry& require_listed_price(const PriceMatches& matches, const Order& order) {
  const int model_count = order.get_number("models", 1);
  const PriceMatches entries = select_size(matches, model_count);
  const std::optional<Points> stated_price = get_stated_price(order);
  for (const PriceEntry* entry : entries) {
    if (!stated_price || entry->get_price(model_count) == *stated_price) return *entry;
  }
  reject_order("price-contradicts-list"_msg, {{"name", entries.front()->name},
                                              {"models", model_count},
                                              {"several", model_count > 1},
                                              {"listed", entries.front()->get_price(model_count)},
                                              {"stated", *stated_price}});
}

void apply_unit_prices(const Verb& verb, const Army& army, const PriceMatches& matches, Order& order) {
  if (!order.has_field("models")) order.fields.set("models", select_size(matches, 0).front()->models);
  const PriceEntry& entry = require_listed_price(matches, order);
  const Points price = entry.get_price(order.get_number("models"));
  if (price > max_number)
    reject_order("cannot-afford"_msg, {{"price", price}, {"left", std::min<Points>(army.treasury, max_number)}});
  if (!get_stated_price(order)) order.fields.set("points", price);
  copy_listed_fields(verb, entry, order);
  const bool is_ally = !entry.faction.empty() && make_price_key(entry.faction) != make_price_key(army.faction);
  if (is_ally && !order.has_field("faction") && find_by(verb.fields, &Field::keyword, "faction") != nullptr)
    order.fields.set("faction", entry.faction);
}

// `base_verb` is `buy` as it is without price lists, so its required fields are those that a unit needs.
void complete_unit_order(const Verb& base_verb, const View& view, Order& order) {
  const PriceMatches matches = find_order_prices(*view.public_state, view.army, order);
  if (!matches.empty()) apply_unit_prices(base_verb, view.army, matches, order);
  std::vector<std::string> missing_fields;
  for (const Field& field_spec : base_verb.fields) {
    if (field_spec.required && !order.has_field(field_spec.keyword)) missing_fields.push_back(field_spec.keyword);
  }
  if (!get_stated_price(order)) missing_fields.emplace_back("points");
  if (missing_fields.empty()) return;
  if (matches.empty())
    reject_unpriced(view, order.has_field("entry") ? order.get_text("entry") : order.subject, false, missing_fields);
  reject_order("price-list-lacks-fields"_msg,
               {{"name", matches.front()->name}, {"fields", join(missing_fields, ", ")}});
}

// Returns the subject of `order`, with a number if it is a listed name that the army already uses. A purchase
// that the referee reviews is never renamed, since a refusal finds the unit by the subject.
std::string choose_unit_name(const View& view, const Order& order) {
  if (remove_number_suffix(order.subject) != order.subject || order.has_field("entry") ||
      !is_fully_listed(*view.public_state, view.army, order))
    return order.subject;
  std::set<std::string> used_names;
  for (const Force& force : view.army.forces) {
    used_names.insert(fold_case(force.name));
    for (const Force& unit : force.units) used_names.insert(fold_case(unit.name));
  }
  if (!used_names.contains(fold_case(order.subject))) return order.subject;
  for (const Order& other : view.orders) {
    if (other.verb == "buy") used_names.insert(fold_case(other.subject));
  }
  for (int number = 2;; ++number) {
    std::string name = order.subject + " " + std::to_string(number);
    if (!used_names.contains(fold_case(name))) return name;
  }
}

void extend_buy_order(OrderRule& rule) {
  rule.dry_run_order = [base_verb = rule.verb, base_dry_run = rule.dry_run_order](View& view, Order& order) {
    if (needs_pricing(order)) complete_unit_order(base_verb, view, order);
    // The order keeps its subject, so that sending it again replaces it (rule C1).
    Order named_order = order;
    named_order.subject = choose_unit_name(view, order);
    return base_dry_run(view, named_order);
  };
  for (Field& field_spec : rule.verb.fields) field_spec.required = field_spec.keyword == "at";
  if (find_by(rule.verb.fields, &Field::keyword, "entry") == nullptr)
    rule.verb.fields.push_back(field::mark_optional(field::make_new_name("entry", "entry")));
}

void extend_equip_order(OrderRule& rule) {
  rule.dry_run_order = [base_dry_run = rule.dry_run_order](View& view, Order& order) {
    if (needs_pricing(order)) {
      const PriceMatches matches = find_order_prices(*view.public_state, view.army, order);
      if (!matches.empty()) order.fields.set("cost", require_listed_price(matches, order).points);
      if (!order.has_field("cost")) reject_unpriced(view, order.get_text("with"), true, {"cost"});
    }
    return base_dry_run(view, order);
  };
  for (Field& field_spec : rule.verb.fields) field_spec.required = field_spec.keyword != "cost";
}

Message describe_player_prices(const View& view) {
  Value::Items lines;
  for (const PriceEntry* entry : list_player_prices(*view.public_state, view.army))
    lines.push_back(make_message_argument(describe_price(*entry)));
  return {lines.empty() ? "no-price-list"_msg : "price-list"_msg, {{"lines", std::move(lines)}}};
}

void add_price_hint(const View& view, Value& document) {
  const PriceMatches entries = list_player_prices(*view.public_state, view.army);
  if (entries.empty() || entries.front()->is_wargear) return;
  const Message hint{"hint-price-list"_msg, {{"name", entries.front()->name}, {"models", entries.front()->models}}};
  add_message(document, "order_hints", hint);
  add_message(document, "form_notes", hint);
}

void declare_price_lists(CampaignBuilder& builder) {
  const auto has_verb = [&](std::string_view name) {
    return std::ranges::any_of(builder->rules.orders, [&](const OrderRule& rule) { return rule.verb.name == name; });
  };
  builder.require_setting(has_verb("buy"), "mechanics", "price-lists-need-purchases"_msg);
  builder.deserializer.throw_if_errors();
  extend_buy_order(builder.get_order_rule("buy"));
  if (has_verb("equip")) extend_equip_order(builder.get_order_rule("equip"));
  builder.add_order({.verb = {"prices"},
                     .effect = OrderRule::Effect::immediate,
                     .bot_probability_percent = 1,
                     .dry_run_order = [](View& view, Order&) { return describe_player_prices(view); }});
  builder->rules.name_providers["entry"] = [](const View& view) { return list_priced_names(view, false); };
  builder->rules.section_writers.emplace_back(add_price_hint);
  declare_price_sources(builder);
  declare_purchase_review(builder);
}

const Mechanic price_lists_mechanic("price_lists", declare_price_lists);

}  // namespace
}  // namespace fieldpost
