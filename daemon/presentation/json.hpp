#pragma once

#include <string>

#include "daemon/templating/templates.hpp"

namespace fieldpost {

// Serializes `document`, with messages rendered as text and times as ISO 8601 in the recipient's zone.
std::string to_json(const Value& document, const Templates& templates, const RenderContext& render_context);

}  // namespace fieldpost
