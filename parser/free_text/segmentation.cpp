#include "parser/free_text/segmentation.hpp"

#include <algorithm>
#include <optional>
#include <ranges>

#include "parser/free_text/resolver.hpp"
#include "parser/free_text/scores.hpp"

namespace fieldpost::free_text {
namespace {

// An order spans at most this many boundaries, which keeps the work linear in the line's length.
constexpr std::size_t max_boundaries_per_order = 14;
constexpr std::size_t max_readings_validated = 24;
constexpr std::size_t work_per_path = 20;
constexpr int unmarked_boundary_score = -6;

// The best segmentation of the tokens before a boundary.
struct Prefix {
  int score = 0;
  std::size_t previous_boundary = 0;
  Segment last_segment;
  std::size_t last_order_boundary = 0;  // whose `last_segment` is the last order; 0 if none
};

bool is_marked_boundary(const AnnotatedLine& line, std::size_t index) {
  if (line[index].is_punctuation()) return false;
  return line[index - 1].is_one_of(",;.!?-()/:\n") ||
         (line.has_class(index, WordClass::conjunction) && !line.has_class(index - 1, WordClass::conjunction));
}

// "12 Axemen 4 Thunderers" has no mark between its orders.
bool starts_value(const AnnotatedLine& line, std::size_t index) {
  return std::ranges::any_of(line.get_mentions(index), [](const Mention& mention) {
    return mention.type != Mention::Type::phrase && !mention.is_common_word;
  });
}

class LineSegmenter {
 public:
  LineSegmenter(const AnnotatedLine& line, std::span<const Frame> frames, Situation& situation, std::size_t& work)
      : line_(line), situation_(situation), work_(work) {
    for (const Frame& frame : frames) {
      if (frame.is_documented_only) continue;
      const bool is_expected = std::ranges::contains(situation.expected_orders, frame.verb->name, &Command::verb);
      if (is_expected || mentions_verb(line, frame) || std::ranges::any_of(frame.slots, &Slot::implies_verb) ||
          std::ranges::any_of(frame.slots, &Slot::suggests_verb))
        step_tables_.emplace_back(&frame, make_steps(line, frame));
    }
  }

  std::vector<Segment> find_segments(bool allows_unmarked_boundaries) {
    boundaries_ = {0};
    for (std::size_t index = 1; index < line_.size(); ++index) {
      if (is_marked_boundary(line_, index) || (allows_unmarked_boundaries && starts_value(line_, index)))
        boundaries_.push_back(index);
    }
    boundaries_.push_back(line_.size());
    prefixes_.assign(boundaries_.size(), std::nullopt);
    prefixes_.front().emplace();
    for (std::size_t first = 0; first + 1 < boundaries_.size(); ++first) extend_prefix(first);

    std::vector<Segment> segments;
    for (std::size_t last = boundaries_.size() - 1; last > 0;) {
      Prefix& prefix = prefixes_[last].value();
      segments.push_back(std::move(prefix.last_segment));
      last = prefix.previous_boundary;
    }
    std::ranges::reverse(segments);
    return segments;
  }

 private:
  void extend_prefix(std::size_t first) {
    const Prefix& prefix = prefixes_[first].value();
    const std::size_t begin = boundaries_[first];
    const auto ends = std::span(boundaries_)
                          .subspan(first + 1)
                          .first(std::min(max_boundaries_per_order, boundaries_.size() - first - 1));
    const Reading* previous = prefix.last_order_boundary == 0
                                  ? nullptr
                                  : &prefixes_[prefix.last_order_boundary].value().last_segment.readings.front();
    const bool is_marked = begin == 0 || is_marked_boundary(line_, begin);

    std::vector<std::vector<Reading>> readings(ends.size());
    for (const auto& [frame, steps] : step_tables_) {
      const auto paths = find_paths(line_, *frame, steps, begin, ends, work_);
      for (std::size_t index = 0; index < ends.size(); ++index) {
        const Clause clause{line_, begin, ends[index], previous};
        work_ += paths[index].size() * work_per_path;
        for (const Path& path : paths[index])
          readings[index].append_range(resolve_path(path, *frame, clause, situation_) | std::views::as_rvalue);
      }
    }
    const int base_score = prefix.score + (is_marked ? 0 : unmarked_boundary_score);
    offer_prefix(first + 1, {base_score, first, {begin, ends.front()}, prefix.last_order_boundary});
    for (std::size_t index = 0; index < ends.size(); ++index) {
      std::vector<Reading> best = select_readings(std::move(readings[index]));
      if (best.empty()) continue;
      best.front().is_guess = best.front().is_guess || !is_marked;
      const std::size_t last = first + 1 + index;
      const int total = base_score + best.front().score;
      offer_prefix(last, {total, first, {begin, ends[index], std::move(best)}, last});
    }
  }

  void offer_prefix(std::size_t last, Prefix prefix) {
    std::optional<Prefix>& best = prefixes_[last];
    if (!best || prefix.score > best->score) best = std::move(prefix);
  }

  // Returns the best of `readings` and its rivals, or none if the tokens are more likely chat.
  std::vector<Reading> select_readings(std::vector<Reading> readings) {
    const auto rank = [](const Reading& reading) { return std::pair(-reading.score, reading.is_guess); };
    // Validation adds at most this to a score.
    constexpr int max_gain = score::guessed_field - score::missing_field;
    std::ranges::stable_sort(readings, {}, rank);
    std::vector<Reading> selected;
    int best_score = 0;
    for (Reading& reading : readings | std::views::take(max_readings_validated)) {
      const int upper_bound = reading.score + (reading.missing_slots.size() == 1 ? max_gain : 0);
      if (upper_bound <= reading.prose_score || upper_bound + score::ambiguity_margin <= best_score) continue;
      situation_.validate_reading(reading);
      if (reading.score <= reading.prose_score) continue;
      best_score = std::max(best_score, reading.score);
      selected.push_back(std::move(reading));
    }
    std::ranges::stable_sort(selected, {}, rank);
    std::set<std::string> keys;
    std::vector<Reading> rivals;
    for (Reading& reading : selected) {
      if (reading.score + score::ambiguity_margin > best_score && keys.insert(reading.key).second)
        rivals.push_back(std::move(reading));
    }
    return rivals;
  }

  const AnnotatedLine& line_;
  Situation& situation_;
  std::size_t& work_;
  std::vector<std::pair<const Frame*, StepTable>> step_tables_;
  std::vector<std::size_t> boundaries_;          // token indexes, from 0 to the line's size
  std::vector<std::optional<Prefix>> prefixes_;  // by boundary
};

bool has_unread_value(const AnnotatedLine& line, const Segment& segment) {
  return !segment.readings.empty() &&
         (segment.readings.size() > 1 || std::ranges::any_of(segment.readings.front().unread_tokens,
                                                             [&](std::size_t index) { return line.is_value(index); }));
}

}  // namespace

std::vector<Segment> segment_line(const AnnotatedLine& line, std::span<const Frame> frames, Situation& situation,
                                  std::size_t& work) {
  if (line.size() == 0) return {};
  LineSegmenter segmenter(line, frames, situation, work);
  std::vector<Segment> segments = segmenter.find_segments(false);
  const auto is_doubtful = [&](const Segment& segment) { return has_unread_value(line, segment); };
  return std::ranges::any_of(segments, is_doubtful) ? segmenter.find_segments(true) : segments;
}

}  // namespace fieldpost::free_text
