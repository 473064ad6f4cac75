#pragma once

#include "daemon/templating/templates.hpp"
#include "engine/simulation/mail_check.hpp"

namespace fieldpost {

// Returns a renderer of plain-text mail for worked examples. `templates` must outlive it.
MailRenderer make_mail_renderer(const Templates& templates);

}  // namespace fieldpost
