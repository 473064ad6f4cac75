#include "engine/mechanics/economy/goods/jobs.hpp"

#include "engine/turn/campaign_builder.hpp"

namespace fieldpost::roads {
namespace {

struct Progress {
  Points completed_labour = 0;  // in half man-minutes
  Points required_labour = 0;
  FIELDPOST_RECORD("done", completed_labour, "needed", required_labour)
};

struct Jobs {
  static constexpr std::string_view storage_key = "jobs";
  std::map<PlaceId, std::map<std::string, Progress>> by_place;
  FIELDPOST_RECORD("begun", by_place)
};

struct JobsDeclared {
  bool is_declared = false;
};

}  // namespace

bool advance_job(Day& day, const Column& column, const Job& job, int worker_count) {
  auto& place_jobs = day.turn.world.state.get_mutable<Jobs>().by_place[column.get_place()];
  if (!place_jobs.contains(job.name)) {
    if (day.is_dusk()) return false;
    spend_goods(day, column, job.materials);
    place_jobs[job.name].required_labour = Points{job.half_days} * day.daylight.get_length_minutes();
  }
  Progress& progress = place_jobs.at(job.name);
  if (progress.completed_labour >= progress.required_labour) return place_jobs.erase(job.name) > 0;
  if (!day.is_dusk()) progress.completed_labour += Points{worker_count} * halves_per_unit;
  return false;
}

Message estimate_duration(const Campaign& campaign, Points half_days, int worker_count) {
  const int minutes_per_day = campaign.get_settings<Daylight>().get_length_minutes();
  const Points rate = Points{worker_count} * halves_per_unit;
  const Points minutes = (half_days * minutes_per_day + rate - 1) / rate;
  return {"goods-time"_msg,
          {{"men", worker_count}, {"days", minutes / minutes_per_day}, {"minutes", minutes % minutes_per_day}}};
}

void declare_jobs(CampaignBuilder& builder) {
  if (std::exchange(builder.get_hooks<JobsDeclared>().is_declared, true)) return;
  builder.get_hooks<ClockHooks>().survey_hooks.emplace_back([](const World& world, PlayerId player_id, Survey& survey) {
    const auto& jobs_by_place = world.state.get<Jobs>().by_place;
    if (!jobs_by_place.contains(survey.place) || (player_id != referee && player_id != survey.holder)) return;
    for (const auto& [name, progress] : jobs_by_place.at(survey.place)) {
      const Points percent = progress.completed_labour * 100 / std::max<Points>(progress.required_labour, 1);
      survey.lines.push_back({"goods-unfinished"_msg, {{"job", name}, {"percent", percent}}});
    }
  });
}

}  // namespace fieldpost::roads
