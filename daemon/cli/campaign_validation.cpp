#include "daemon/cli/campaign_validation.hpp"

#include "daemon/cli/reference/reference.hpp"
#include "engine/loader/loader.hpp"
#include "engine/mechanics/intelligence/messenger_bypasses.hpp"

namespace fieldpost {

void require_playable_campaign(const Value& settings, const std::string& file) {
  const auto campaign = load_campaign(settings, cctz::utc_time_zone());
  std::vector<Diagnostic> errors = find_messenger_bypasses(*campaign);
  errors.append_range(reference::find_missing_steps(*campaign));
  for (Diagnostic& error : errors) error.file = file;
  if (!errors.empty()) throw ValidationError(std::move(errors));
}

}  // namespace fieldpost
