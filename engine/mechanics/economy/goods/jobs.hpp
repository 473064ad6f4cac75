#pragma once

#include "engine/mechanics/economy/goods/goods.hpp"

namespace fieldpost::roads {

// Work in progress at a place. It persists when its workers leave.
struct Job {
  std::string name;
  Goods materials;    // consumed when the job starts
  int half_days = 0;  // labour for one worker
};

// Adds one minute of work by `worker_count` workers to `job`. Returns whether it was already complete, in which case it
// is removed and no time is used.
bool advance_job(Day& day, const Column& column, const Job& job, int worker_count);
// Returns how long `worker_count` workers take for `half_days` of labour, in days and minutes.
Message estimate_duration(const Campaign& campaign, Points half_days, int worker_count);
// Adds unfinished jobs to surveys. Idempotent.
void declare_jobs(CampaignBuilder& builder);

}  // namespace fieldpost::roads
