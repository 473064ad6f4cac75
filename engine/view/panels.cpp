#include "engine/view/panels.hpp"

#include "engine/model/order.hpp"

namespace fieldpost {

void add_panel(Value& document, const Message& title, const std::vector<Message>& lines) {
  if (lines.empty()) return;
  Value panel{{"title", make_message_argument(title)}};
  Value& items = panel.set("lines", {});
  for (const Message& line : lines) items.push_back(make_message_argument(line));
  add_item(document, "panels", std::move(panel));
}

void add_message(Value& document, std::string_view list_key, const Message& message) {
  add_item(document, list_key, make_message_argument(message));
}

void add_item(Value& document, std::string_view list_key, Value item) {
  Value items = document[list_key];
  items.push_back(std::move(item));
  document.set(list_key, std::move(items));
}

}  // namespace fieldpost
