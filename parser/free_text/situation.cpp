#include "parser/free_text/situation.hpp"

#include <algorithm>
#include <functional>
#include <ranges>

#include "base/text.hpp"
#include "parser/free_text/scores.hpp"

namespace fieldpost::free_text {
namespace {

constexpr std::size_t max_dry_runs = 3'000;
// A missing name is sought among no more candidates than this.
constexpr std::size_t max_candidates_tried = 80;

bool is_free_text(const Slot& slot) {
  return slot.type == Slot::Type::prose || slot.type == Slot::Type::dates || slot.type == Slot::Type::new_name;
}

// Readings that differ only in where their free text starts or ends are not rivals.
Reading mask_free_text(Reading reading) {
  for (std::size_t index = 0; index < reading.values.size(); ++index) {
    if (is_free_text(reading.frame->slots[index])) reading.values[index].clear();
  }
  return reading;
}

}  // namespace

const std::vector<std::string>& Situation::list_members(const std::string& kind) {
  const auto [entry, is_new] = members_.try_emplace(kind);
  if (is_new) entry->second = knowledge.list_members(kind);
  return entry->second;
}

bool Situation::implies(const std::string& name, const std::string& implied) {
  const auto [entry, is_new] = related_.try_emplace(name);
  if (is_new) entry->second.insert_range(knowledge.list_related(name));
  return entry->second.contains(implied);
}

const std::optional<Command>& Situation::dry_run(const Command& command, const Verb& verb) {
  const auto [entry, is_new] = dry_runs_.try_emplace(format_command(command, verb), command);
  if (is_new && dry_runs_.size() <= max_dry_runs) entry->second = knowledge.dry_run(command);
  return entry->second;
}

// A list of subjects is valid if any of them is: the rules may judge them together.
bool Situation::is_valid(const Reading& reading) {
  return std::ranges::any_of(reading.make_commands(), [&](const Command& command) {
    return dry_run(command, *reading.frame->verb).has_value();
  });
}

void Situation::find_missing_value(Reading& reading) {
  const std::size_t index = reading.missing_slots.front();
  const Slot& slot = reading.frame->slots[index];
  if (slot.type == Slot::Type::prose) {
    reading.is_valid = is_valid(reading.fill_slot(index, "text"));
    return;
  }
  const bool has_members = slot.type == Slot::Type::name || slot.kind == "item";
  const std::vector<std::string>& options = has_members ? list_members(slot.kind) : slot.field->choices;
  // The coordinates of a grid are not listed.
  if (options.size() > max_candidates_tried || (!has_members && options.empty()) ||
      (slot.kind == "place" && options.empty()))
    return;
  for (const std::string& option : options) {
    if (is_valid(reading.fill_slot(index, option))) reading.candidates.push_back(option);
  }
  // A report that names no unit is about its whole battle.
  const auto is_battle = [&](const std::string& name) { return std::ranges::contains(list_members("battle"), name); };
  const bool is_about_battle =
      reading.frame->is_report && slot.is_subject && std::ranges::any_of(reading.candidates, is_battle);
  if (is_about_battle) std::erase_if(reading.candidates, std::not_fn(is_battle));
  reading.is_valid = !reading.candidates.empty();
  if (!reading.is_valid && !has_members) reading.candidates = options;
  if (reading.candidates.size() != 1 || !reading.invalid_text.empty()) return;
  reading = reading.fill_slot(index, reading.candidates.front());
  reading.score += score::guessed_field - score::missing_field;
  reading.is_guess = reading.is_guess || !is_about_battle;
}

// Adds the optional fields for lack of which the rules reject `reading`, if that is why they do.
void Situation::repair_rejection(Reading& reading) {
  const std::vector<Slot>& slots = reading.frame->slots;
  const auto is_repair = [&](std::size_t index, Slot::Type type) {
    return slots[index].repairs_rejection && slots[index].type == type && reading.values[index].empty();
  };
  const auto indexes = std::views::iota(std::size_t{0}, slots.size());
  if (std::ranges::none_of(slots, &Slot::repairs_rejection) || reading.values.front().empty() || is_valid(reading))
    return;
  Reading repaired = reading;
  const std::string& subject = reading.values.front().front();
  const bool is_plural = subject.ends_with('s') && !subject.ends_with("ss");
  for (const std::size_t index : indexes) {
    if (is_repair(index, Slot::Type::number) && !is_plural) repaired.values[index] = {"1"};
  }
  repaired.is_guess = true;
  repaired.score += score::guessed_field;
  if (is_valid(repaired)) {
    reading = std::move(repaired);
    return;
  }
  for (const std::size_t index : indexes) {
    if (!is_repair(index, Slot::Type::choice)) continue;
    const auto is_valid_choice = [&](const std::string& choice) { return is_valid(repaired.fill_slot(index, choice)); };
    if (std::ranges::none_of(slots[index].field->choices, is_valid_choice)) continue;
    repaired.missing_slots = {index};
    repaired.score += score::missing_field - score::guessed_field;
    reading = std::move(repaired);
    return;
  }
}

void Situation::validate_reading(Reading& reading) {
  if (reading.missing_slots.empty()) repair_rejection(reading);
  if (reading.missing_slots.size() == 1) find_missing_value(reading);
  reading.key = mask_free_text(reading).format_orders();
  if (reading.missing_slots.empty()) reading.is_valid = is_valid(reading);
  if (!reading.is_valid) {
    const bool has_no_fields = reading.values.size() > 2 && reading.missing_slots.empty() &&
                               std::ranges::all_of(reading.values | std::views::drop(1), std::ranges::empty);
    reading.score += score::rejected + (has_no_fields ? score::rejected_without_fields : 0);
  }
  if (!reading.is_valid || !reading.missing_slots.empty()) return;

  const Frame& frame = *reading.frame;
  std::vector<std::string> keys;
  for (const Command& command : reading.make_commands()) {
    Command result = dry_run(command, *frame.verb).value_or(command);
    // A dry run also converts free text, such as a date, to the form that its verb takes.
    for (std::size_t index = 0; index < frame.slots.size(); ++index) {
      const Slot& slot = frame.slots[index];
      const bool is_text = slot.type == Slot::Type::prose || slot.type == Slot::Type::dates;
      const std::string text = slot.is_subject ? result.subject : result.fields[slot.key].get_text();
      if (is_text && !text.empty()) reading.values[index] = {text};
      if (!is_free_text(slot) || (!slot.is_subject && result.fields.find(slot.key) == nullptr)) continue;
      if (slot.is_subject) {
        result.subject.clear();
      } else {
        result.fields.set(slot.key, false);
      }
    }
    keys.push_back(format_command(result, *frame.verb));
  }
  std::ranges::sort(keys);
  reading.key = join(keys, "\n");
}

}  // namespace fieldpost::free_text
