#pragma once

#include <mutex>

#include "engine/turn/campaign.hpp"
#include "engine/turn/world.hpp"

// Changes to the settings of a running game. They are part of its public state, so the journal and the `undo` and
// `verify` commands need no special handling.
namespace fieldpost {

struct Amendment {
  std::vector<std::string> path;  // keys of the settings; a list's items count from 1
  Value value;
  int turn = 0;  // the first that it applies to
  Message announcement;
  FIELDPOST_RECORD("path", path, "value", value, "turn", turn, "announcement", announcement)
};

struct Amendments {
  static constexpr std::string_view storage_key = "amendments";
  std::vector<Amendment> entries;  // by turn
  FIELDPOST_RECORD("made", entries)
};

// The original campaign, and a cache of its amended versions.
struct CampaignVersions {
  const Campaign* base = nullptr;
  std::function<std::shared_ptr<const Campaign>(Value settings)> load_version;
  mutable std::vector<std::pair<Value, std::shared_ptr<const Campaign>>> cache;
  mutable std::mutex cache_mutex;
};

// Returns `campaign`, which may be any version, with the `entries` up to `turn` applied. Throws `ValidationError` if
// the result is invalid.
const Campaign& get_campaign_version(const Campaign& campaign, const std::vector<Amendment>& entries, int turn);

inline const Campaign& get_effective_campaign(const Campaign& campaign, const World& world) {
  return get_campaign_version(campaign, world.public_state.state.get<Amendments>().entries, world.public_state.turn);
}

}  // namespace fieldpost
