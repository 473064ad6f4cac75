#pragma once

#include "daemon/mail_format/mail_spec.hpp"
#include "daemon/presentation/gazette_model.hpp"

namespace fieldpost {

// Returns the mail for make_gazette_model(rules, public_state), or nullopt if there is no news.
inline std::optional<MailSpec> make_gazette(const Rules& rules, const PublicState& public_state) {
  return make_gazette_model(rules, public_state).transform([](Value model) {
    return MailSpec{"gazette", "gazette", std::move(model)};
  });
}

}  // namespace fieldpost
