#include "parser/free_text/reading.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "parser/proposal.hpp"

namespace fieldpost::free_text {
namespace {

Value make_field_value(const Slot& slot, const std::vector<std::string>& values) {
  if (slot.type == Slot::Type::flag) return true;
  if (slot.is_list) return values;
  const std::string& text = values.front();
  const bool is_delta = text.starts_with('+') || text.starts_with('-');
  const auto number = slot.type == Slot::Type::number ? parse_number(text) : std::nullopt;
  return number && !is_delta ? Value(*number) : Value(text);
}

}  // namespace

std::vector<Command> Reading::make_commands() const {
  std::vector<std::vector<std::string>> padded = values;
  for (const std::size_t index : missing_slots) padded[index] = {std::string(blank_marker)};
  Value fields;
  for (std::size_t index = 1; index < padded.size(); ++index) {
    const Slot& slot = frame->slots[index];
    if (!padded[index].empty()) fields.set(slot.key, make_field_value(slot, padded[index]));
  }
  if (padded.front().empty()) padded.front().emplace_back();
  std::vector<Command> commands;
  for (const std::string& subject : padded.front()) commands.push_back({frame->verb->name, subject, fields});
  return commands;
}

std::string Reading::format_orders() const {
  const Verb& verb = *frame->verb;
  const std::vector<Command> commands = make_commands();
  std::vector<std::string> parts;
  if (commands.size() == 1 || !frame->slots.front().is_list) {
    for (const Command& command : commands) parts.push_back(format_command(command, verb));
    return join(parts, "\n");
  }
  for (const Command& command : commands)
    parts.push_back(format_command({verb.name, command.subject}, verb).substr(verb.name.size()));
  return verb.name + join(parts, ",") +
         format_command({verb.name, "", commands.front().fields}, verb).substr(verb.name.size());
}

Reading Reading::fill_slot(std::size_t slot_index, const std::string& value) const {
  Reading filled = *this;
  filled.values[slot_index] = {value};
  std::erase(filled.missing_slots, slot_index);
  filled.candidates.clear();
  return filled;
}

}  // namespace fieldpost::free_text
