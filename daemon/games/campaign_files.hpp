#pragma once

#include <cctz/time_zone.h>

#include <map>
#include <memory>
#include <string>
#include <vector>

#include "daemon/templating/templates.hpp"
#include "engine/turn/campaign.hpp"

namespace fieldpost {

// A campaign's directory, embedded or on disk.
struct CampaignFiles {
  std::string directory;  // the name used in error messages
  std::map<std::string, std::string> files;

  std::string get_path(const std::string& file) const { return directory + "/" + file; }
  // Returns the validated campaign.yaml, merged over the common settings, with the campaign's scripts.
  Value load_settings() const;
};

std::vector<std::string> list_builtin_campaigns();

// Returns the files of `name`, which is a built-in campaign or a directory.
CampaignFiles open_campaign(const std::string& name);

// Returns the built-in templates and phrases, overridden by those in `files`.
std::shared_ptr<const Templates> load_campaign_templates(const std::map<std::string, std::string>& files);

// Renders the rulebook template in `files` with the values of `rules`.
std::string render_rulebook(const std::map<std::string, std::string>& files, const Rules& rules);

// Returns the time zone `name`, or UTC if it is empty. Throws `ValidationError` at `line` if `name` is not in the time
// zone database.
cctz::time_zone load_time_zone(const std::string& name, int line = 0);

}  // namespace fieldpost
