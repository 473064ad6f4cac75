#pragma once

#include <string_view>
#include <vector>

#include "base/message.hpp"

// Lets a mechanic add text to mail without its own template.
namespace fieldpost {

// Adds a list of `lines` headed `title` to a report's `document`, unless `lines` is empty.
void add_panel(Value& document, const Message& title, const std::vector<Message>& lines);

// Appends `message` to the list at `list_key` of `document`, which the templates print: a view's `warnings` or
// `order_hints`; a force's `details`; a battle's `table_rules`, `columns` (of its printed sheet) or `form_hints`.
void add_message(Value& document, std::string_view list_key, const Message& message);

// Appends `item` to the list at `list_key` of `document`, such as a battle's `form_lines`, which follow the losses in
// its result form.
void add_item(Value& document, std::string_view list_key, Value item);

}  // namespace fieldpost
