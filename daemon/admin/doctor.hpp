#pragma once

#include <functional>
#include <string>

#include "daemon/games/app_context.hpp"

namespace fieldpost {

struct CheckResult {
  enum class Severity { ok, warning, failure };

  Severity severity = Severity::ok;
  std::string topic;
  std::string text;  // includes the remedy, unless `severity` is `ok`
};

// Checks the data directory, both servers and a round trip through them, and passes each result to `on_result`
// immediately. Consumes no mail, and waits up to `timeout` for its own probes.
void run_diagnostics(AppContext& app, Duration timeout, const std::function<void(const CheckResult&)>& on_result);

}  // namespace fieldpost
