#include "daemon/presentation/order_form.hpp"

#include "base/text.hpp"

namespace fieldpost {
namespace {

constexpr std::string_view placeholder = "___";

bool has_required_field(const Verb& verb) {
  return std::ranges::any_of(verb.fields, [](const Field& field) { return field.required; });
}

// Returns the standing order for a force that has the highest `bot_probability_percent`, or null if `rules` have none.
const OrderRule* find_primary_order(const Rules& rules) {
  const OrderRule* primary_rule = nullptr;
  for (const OrderRule& rule : rules.orders) {
    const bool is_eligible = rule.effect == OrderRule::Effect::standing &&
                             rule.verb.subject.type == Field::Type::name && rule.verb.subject.kind == "force" &&
                             has_required_field(rule.verb);
    if (is_eligible &&
        (primary_rule == nullptr || rule.bot_probability_percent > primary_rule->bot_probability_percent))
      primary_rule = &rule;
  }
  return primary_rule;
}

// A purchase needs these fields unless a price list covers it, and the parser ignores a blank that is left.
bool is_on_form(const Verb& verb, const Field& field) {
  constexpr std::array purchase_keywords{"type", "slot", "models", "cost"};
  return field.required || (find_by(verb.fields, &Field::keyword, "cost") != nullptr &&
                            std::ranges::contains(purchase_keywords, field.keyword));
}

std::string format_blank_fields(const Verb& verb) {
  std::string text;
  for (const Field& field : verb.fields) {
    if (!is_on_form(verb, field)) continue;
    if (!field.keyword.empty()) text.append(" ").append(field.keyword);
    text.append(" ").append(placeholder);
  }
  return text;
}

Value list_choices(const Verb& verb) {
  Value::Items items;
  if (verb.subject.type == Field::Type::choice)
    items.push_back({{"keyword", verb.name}, {"words", join(verb.subject.choices, ", ")}});
  for (const Field& field : verb.fields) {
    if (is_on_form(verb, field) && field.type == Field::Type::choice)
      items.push_back({{"keyword", field.keyword}, {"words", join(field.choices, ", ")}});
  }
  return items;
}

}  // namespace

Value make_order_form(const Rules& rules, const Value& forces) {
  Value form;
  const OrderRule* primary_rule = find_primary_order(rules);
  Value::Items lines;
  if (primary_rule != nullptr) {
    const std::string blank_fields = format_blank_fields(primary_rule->verb);
    for (const Value& force : forces.get_items()) {
      if (force["summoned"].get_bool() || force["immobile_turns"].get_number() > 0) continue;
      const Command order{primary_rule->verb.name, force.at("name").get_text()};
      const Value* custom_lines = force.find("form_lines");
      if (custom_lines != nullptr && custom_lines->get_items().empty()) continue;
      std::vector<std::string> line_texts;
      for (const Value& line : force["form_lines"].get_items()) line_texts.push_back(line.get_text());
      lines.push_back(
          {{"line", custom_lines ? join(line_texts, "\n") : format_command(order, primary_rule->verb) + blank_fields},
           {"at", force["at"]},
           {"speed", force["speed"]},
           {"in_battle", force["in_battle"]}});
    }
    form.set("choices", list_choices(primary_rule->verb));
  }
  form.set("lines", std::move(lines));
  Value::Items other_orders;
  for (const OrderRule& rule : rules.orders) {
    const Verb& verb = rule.verb;
    const bool has_subject = verb.subject.type != Field::Type::none;
    if (&rule == primary_rule || rule.effect != OrderRule::Effect::standing) continue;
    // A line without a blank would be executed unedited.
    if (!has_subject && !has_required_field(verb)) continue;
    const std::string subject = has_subject ? " " + std::string(placeholder) : "";
    other_orders.push_back(
        {{"line", verb.name + subject + format_blank_fields(verb)}, {"choices", list_choices(verb)}});
  }
  form.set("others", std::move(other_orders));
  return form;
}

std::string quote_subject(const Rules& rules, const std::string& name) {
  Verb combined_verb{"", field::make_name("", "force")};
  for (const Verb& verb : rules.verbs) {
    for (const Field& field : verb.fields) {
      if (!field.keyword.empty()) combined_verb.fields.push_back(field);
    }
  }
  return format_command({"", name}, combined_verb).substr(1);
}

}  // namespace fieldpost
