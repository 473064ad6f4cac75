#include "daemon/simulation/fairness_oracle.hpp"

#include <array>
#include <format>
#include <ranges>

namespace fieldpost {
namespace {

const std::array penalty_keys{"miss-warned"_msg,   "miss-removed"_msg,  "you-forfeited"_msg,
                              "all-forfeited"_msg, "report-stands"_msg, "standard-losses"_msg};
constexpr std::chrono::hours min_fair_window{12};

// Returns the offset in a mail's `text` of the item that lists `prompt` as owed, or npos.
std::size_t find_owed_item(const std::string& text, const std::string& prompt) {
  return std::min(text.find("• " + prompt + "\n"), text.find("• " + prompt + " ("));
}

// Returns the time in the last "DUE Mon 7 Jan 2030, 12:00 GMT" before `offset`, or the epoch.
Time parse_due_heading(const std::string& text, std::size_t offset, cctz::time_zone zone) {
  const std::size_t heading_offset = text.rfind("DUE ", offset);
  if (heading_offset == std::string::npos) return {};
  const std::string line = text.substr(heading_offset, text.find('\n', heading_offset) - heading_offset);
  Time due_time;
  return cctz::parse("DUE %a %d %b %Y, %H:%M %Z", line, zone, &due_time) ? due_time : Time();
}

bool is_on_holiday(const Calendar& calendar, Time time) {
  const cctz::civil_day day(cctz::convert(time, calendar.zone));
  return std::ranges::any_of(calendar.holidays,
                             [&](const Holiday& holiday) { return holiday.first <= day && day <= holiday.last; });
}

}  // namespace

void FairnessOracle::record_queued_mail(PlayerId player_id, const mail::Draft& draft) {
  mail_indexes_[draft.message_id] = records_.size();
  records_.push_back(
      {.type = LogEntry::Type::outbound_mail, .player_id = player_id, .text = draft.text, .is_paused = is_paused_});
}

void FairnessOracle::record_delivery(const std::string& message_id, Time now) {
  if (const auto entry = mail_indexes_.extract(message_id)) records_[entry.mapped()].time = now;
}

void FairnessOracle::record_inbound_mail(PlayerId player_id, Time now, bool is_unacceptable) {
  records_.push_back(
      {.type = LogEntry::Type::inbound_mail, .player_id = player_id, .time = now, .is_unacceptable = is_unacceptable});
}

void FairnessOracle::record_absence(PlayerId player_id, Time until) { absence_end_times_[player_id] = until; }

void FairnessOracle::discard_undone_records(int report_count) {
  if (report_count >= std::ssize(record_counts_)) return;
  records_.resize(record_counts_[report_count]);
  record_counts_.resize(report_count);
  std::erase_if(mail_indexes_, [&](const auto& entry) { return entry.second >= records_.size(); });
}

std::vector<std::string> FairnessOracle::check_input_result(const Game& game, const InputResult& input_result,
                                                            Time now) {
  const World& world = game.get_world();
  discard_undone_records(world.report_count - (input_result.sends_reports ? 1 : 0));
  std::vector<std::string> violations;
  for (const QuestionTimeout& timeout : input_result.timeouts) {
    const auto penalty = std::ranges::find_if(timeout.applied_defaults, [](const Message& message) {
      return std::ranges::contains(penalty_keys, message.key);
    });
    if (timeout.player_id == referee || penalty == timeout.applied_defaults.end()) continue;
    ++penalty_count_;
    if (const auto reason = find_violation(game, timeout, now)) {
      violations.push_back(std::format("unfair {} for {} at {:%F %R} UTC on “{}”: {}", penalty->key,
                                       world.public_state.get_player_name(timeout.player_id), now,
                                       game.get_templates().render_message(timeout.question.prompt), *reason));
    }
  }
  if (input_result.sends_reports) record_counts_.resize(world.report_count, records_.size());
  for (const AskedQuestion& asked_question : input_result.asked_questions) {
    records_.push_back({.type = LogEntry::Type::question,
                        .player_id = asked_question.player_id,
                        .time = now,
                        .text = asked_question.kind + " " + asked_question.subject});
  }
  std::erase_if(absence_end_times_, [&](const auto& entry) { return world.is_eliminated(entry.first); });
  if (input_result.opened_window) window_start_ = now;
  is_paused_ = world.public_state.paused;
  return violations;
}

FairnessOracle::Evidence FairnessOracle::collect_evidence(const Game& game, PlayerId player_id,
                                                          const Question& question) const {
  const std::string key = question.kind + " " + question.subject;
  auto later_records = std::ranges::find_last_if(records_, [&](const LogEntry& record) {
    return record.type == LogEntry::Type::question && record.player_id == player_id && record.text == key;
  });
  // A game's initial questions are not the result of any input.
  Evidence evidence{.asked_at = later_records.empty() ? game_start_ : later_records.front().time};
  if (later_records.empty()) later_records = records_;
  const std::string prompt = game.get_templates().render_message(question.prompt);
  for (const LogEntry& record : later_records) {
    if (record.player_id != player_id || record.time == infinite_time) continue;
    if (record.type == LogEntry::Type::inbound_mail && record.time > evidence.asked_at &&
        (record.is_unacceptable || question.kind == "orders")) {
      evidence.first_reply_time = std::min(evidence.first_reply_time, record.time);
    }
    if (record.type != LogEntry::Type::outbound_mail) continue;
    evidence.pause_notified_at = record.is_paused ? std::min(evidence.pause_notified_at, record.time) : infinite_time;
    const std::size_t offset = find_owed_item(record.text, prompt);
    if (offset == std::string::npos) continue;
    evidence.first_delivery_time = std::min(evidence.first_delivery_time, record.time);
    evidence.latest_due_time =
        std::max(evidence.latest_due_time, parse_due_heading(record.text, offset, game.get_campaign().calendar.zone));
  }
  return evidence;
}

std::optional<std::string> FairnessOracle::find_violation(const Game& game, const QuestionTimeout& timeout,
                                                          Time now) const {
  const auto [asked_at, first_delivery_time, latest_due_time, first_reply_time, pause_notified_at] =
      collect_evidence(game, timeout.player_id, timeout.question);
  if (first_delivery_time == infinite_time) return "no mail that asked was delivered";
  if (first_delivery_time - asked_at > now - first_delivery_time)
    return "the mail that asked came with less than half the time to go";
  if (now < latest_due_time) return "the player was given a later deadline";
  if (pause_notified_at < latest_due_time) return "the player was last told that the game was paused";
  if (first_reply_time <= latest_due_time) return "the player wrote in time";
  if (now - asked_at < std::min<Duration>(min_fair_window, (now - window_start_) / 2))
    return "the question was open for too short a time";
  if (is_on_holiday(game.get_campaign().calendar, timeout.due_at)) return "it was due in a holiday";
  const auto absence = absence_end_times_.find(timeout.player_id);
  if (absence != absence_end_times_.end() && now <= absence->second &&
      absence->second - min_absence <= timeout.due_at) {
    return "the player was away";
  }
  return std::nullopt;
}

}  // namespace fieldpost
