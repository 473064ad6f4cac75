#pragma once

#include "engine/turn/turn.hpp"

namespace fieldpost {

// Returns each valid order of `verb` for a force in `view`, with `keyword` set to one of `values`.
std::vector<Order> list_valid_orders(const Rules& rules, const View& view, const std::string& verb,
                                     const std::string& keyword, const std::vector<std::string>& values);

// Adds "VERB FORCE KEYWORD ___" to the order form lines of `force_document`.
void add_form_line(const Rules& rules, Value& force_document, const std::string& verb, const std::string& keyword);

// Calls `edit` with each force of `view` and its entry in `document`.
void edit_force_documents(const View& view, Value& document, const std::function<void(const Force&, Value&)>& edit);

}  // namespace fieldpost
