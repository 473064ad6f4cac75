#pragma once

#include <cctz/time_zone.h>

#include <functional>
#include <string>
#include <vector>

#include "engine/simulation/mail_check.hpp"

namespace fieldpost {

struct ExampleResult {
  std::vector<std::string> clauses;  // that the example claims to demonstrate
  std::vector<Diagnostic> failures;
};

// Resolves the time zone `name` at `line`. The engine reads no files, so the caller supplies this.
using ZoneFinder = std::function<cctz::time_zone(const std::string& name, int line)>;

// Runs the worked example `document` under `settings`. docs/campaigns.md gives the format.
ExampleResult run_example(const Value& settings, const Value& document, const ZoneFinder& find_zone,
                          const MailRenderer& renderer);

}  // namespace fieldpost
