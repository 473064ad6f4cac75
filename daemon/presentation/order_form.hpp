#pragma once

#include <string>

#include "daemon/templating/templates.hpp"

namespace fieldpost {

// Returns order lines with blanks, generated from the verbs of `rules`: the primary order for each of a document's
// `forces`, and every other standing order once.
Value make_order_form(const Rules& rules, const Value& forces);

// Returns `name`, quoted if it contains a keyword or a comma, so that any order accepts it.
std::string quote_subject(const Rules& rules, const std::string& name);

}  // namespace fieldpost
