// Names may contain keywords and commas, so segmentation is ambiguous. Each segmentation is a path over the words, each
// error on a path has a cost, and the cheapest path wins.
#include "parser/cutting.hpp"

#include <algorithm>
#include <cstdint>

#include "base/text.hpp"
#include "parser/field_value.hpp"

namespace fieldpost::parsing {
namespace {

namespace cost {
// Costs below `error_unit` only rank valid parses.
constexpr int new_name_word = 1;
constexpr int prose_without_separator = 100;
constexpr int error_unit = 10'000;
constexpr int near_miss = 2 * error_unit;
constexpr int structure_error = 3 * error_unit;  // a field is missing or repeated, or words are left over
constexpr int unknown_value = 4 * error_unit;
// Exceeds any single error, so that an invalid field is never absorbed into an unknown name.
constexpr int absorbed_keyword = 5 * error_unit;
}  // namespace cost

constexpr std::size_t work_per_step = 100;

// The words [from, to) and their role.
struct Segment {
  enum class Role { none, keyword, misspelt_keyword, value, prose, unexpected };
  Role role = Role::none;
  const Field* field = nullptr;
  std::size_t from = 0;
  std::size_t to = 0;
};

struct Path {
  const Path* parent = nullptr;
  Segment last_segment;
  const Field* pending_field = nullptr;  // the field whose value comes next
  std::uint64_t used_fields = 0;         // a bit for each field
  int cost = 0;
  std::size_t value_hash = 0;  // a hash of the values so far
  bool is_ambiguous = false;   // a path with different values has the same cost
};

class Segmenter {
 public:
  Segmenter(const Verb& verb, const Words& words, Lexicon& lexicon, bool allow_errors)
      : verb_(verb),
        words_(words),
        lexicon_(lexicon),
        allow_errors_(allow_errors),
        end_(words.size() + 1),
        paths_(end_ + 1),
        correction_cache_(end_) {}

  std::optional<Draft> find_best_draft(std::size_t first) {
    if (words_.is_punctuation(first, ':')) ++first;
    const bool has_subject = verb_.subject.type != Field::Type::none;
    paths_[first].push_back({.pending_field = has_subject ? &verb_.subject : nullptr});
    for (std::size_t index = first; index < end_; ++index) {
      for (const Path& path : paths_[index]) {
        lexicon_.add_work(work_per_step);
        if (path.pending_field != nullptr) {
          consume_value(path, index);
        } else {
          consume_field(path, index, 0);
        }
      }
    }
    if (paths_[end_].empty()) return std::nullopt;
    return make_draft(paths_[end_].front());
  }

 private:
  using Role = Segment::Role;

  std::uint64_t get_field_bit(const Field& field) const {
    return &field == &verb_.subject ? 0 : std::uint64_t{1} << ((&field - verb_.fields.data()) % 64);
  }

  void extend_path(const Path& path, const Segment& segment, std::size_t next, const Field* pending_field,
                   int added_cost, std::string_view value_key = {}) {
    if (added_cost >= cost::error_unit && !allow_errors_) return;
    Path extended_path{&path,           segment,          pending_field, path.used_fields, path.cost + added_cost,
                       path.value_hash, path.is_ambiguous};
    if (segment.field != nullptr) extended_path.used_fields |= get_field_bit(*segment.field);
    if (segment.field != nullptr)
      extended_path.value_hash = path.value_hash * 31 + std::hash<std::string_view>()(value_key);
    std::vector<Path>& candidates = paths_[next];
    auto candidate = std::ranges::find_if(candidates, [&](const Path& other) {
      return next == end_ || (other.used_fields == extended_path.used_fields && other.pending_field == pending_field);
    });
    if (candidate == candidates.end()) {
      // Keeps the work for each word bounded, however many fields the verb has.
      const std::size_t max_paths = allow_errors_ ? 8 : 64;
      if (candidates.size() < max_paths) return candidates.push_back(extended_path);
      candidate = std::ranges::max_element(candidates, {}, &Path::cost);
    }
    if (extended_path.cost < candidate->cost) {
      *candidate = extended_path;
    } else if (extended_path.cost == candidate->cost) {
      candidate->is_ambiguous =
          candidate->is_ambiguous || extended_path.is_ambiguous || extended_path.value_hash != candidate->value_hash;
    }
  }

  const Field* find_keyword(std::size_t index) const {
    for (const Field& field : verb_.fields) {
      if (words_.match_keyword(index, field) > 0) return &field;
    }
    return nullptr;
  }

  const Field* find_misspelt_keyword(std::size_t index) {
    auto& cached = correction_cache_[index];
    if (!cached) {
      const bool is_candidate = index < words_.size() && !words_[index].key.empty() && find_keyword(index) == nullptr;
      cached = is_candidate ? suggest_keyword(verb_, words_[index].key) : nullptr;
    }
    return *cached;
  }

  // Whether a run of unknown words can end at `index`.
  bool is_boundary(std::size_t index) {
    return words_.is_end(index) || words_.is_punctuation(index, ',') || find_keyword(index) != nullptr ||
           find_misspelt_keyword(index) != nullptr;
  }

  const Field* find_unkeyed_prose() const {
    const auto found = std::ranges::find(verb_.fields, "", &Field::keyword);
    return found != verb_.fields.end() ? &*found : nullptr;
  }

  void finish_path(const Path& path, const Segment& segment, int added_cost) {
    const std::uint64_t used_fields = path.used_fields | (segment.field != nullptr ? get_field_bit(*segment.field) : 0);
    for (const Field& field : verb_.fields) {
      if (field.required && (used_fields & get_field_bit(field)) == 0) added_cost += cost::structure_error;
    }
    extend_path(path, segment, end_, nullptr, added_cost,
                segment.role == Role::prose ? words_.get_text_from(segment.from) : "");
  }

  void consume_field(const Path& path, std::size_t index, int added_cost) {
    const Field* prose = find_unkeyed_prose();
    if (words_.is_end(index)) {
      const bool is_text = prose != nullptr && prose->required && words_.is_punctuation(index, '#');
      if (!is_text) return finish_path(path, {}, added_cost);
    }
    const std::size_t start = words_.is_punctuation(index, ',') ? index + 1 : index;
    for (const Field& field : verb_.fields) {
      const std::size_t length = words_.match_keyword(start, field);
      if (length > 0) consume_keyword(path, {Role::keyword, &field, start, start + length}, added_cost);
    }
    if (prose != nullptr && find_keyword(start) == nullptr) {
      const bool has_colon = words_.is_punctuation(index, ':');
      const bool is_separated = has_colon || (start > index && !verb_.subject.is_list);
      if (!is_separated) added_cost += cost::prose_without_separator;
      return finish_path(path, {Role::prose, prose, has_colon ? index + 1 : start}, added_cost);
    }
    if (!allow_errors_) return;
    if (const Field* corrected_field = find_misspelt_keyword(start)) {
      consume_keyword(path, {Role::misspelt_keyword, corrected_field, start, start + 1}, added_cost + cost::near_miss);
    }
    const bool list_continues =
        start > index && path.last_segment.role == Role::value && path.last_segment.field->is_list;
    if (list_continues && !words_.is_end(start)) return;
    std::size_t end = index + 1;
    while (!is_boundary(end)) ++end;
    if (find_keyword(start) != nullptr) added_cost += cost::absorbed_keyword;
    extend_path(path, {Role::unexpected, nullptr, index, end}, end, nullptr, added_cost + cost::structure_error);
  }

  void consume_keyword(const Path& path, const Segment& segment, int added_cost) {
    const Field& field = *segment.field;
    if ((path.used_fields & get_field_bit(field)) != 0) added_cost += cost::structure_error;
    const bool has_colon = words_.is_punctuation(segment.to, ':');
    const std::size_t next = segment.to + (has_colon ? 1 : 0);
    const bool is_flag = field.type == Field::Type::flag;
    // After a flag, a colon may begin the prose instead.
    if (is_flag && has_colon) extend_path(path, segment, segment.to, nullptr, added_cost, field.keyword);
    if (is_flag && has_colon && find_unkeyed_prose() != nullptr) return;
    if (is_flag) extend_path(path, segment, next, nullptr, added_cost, field.keyword);
    if (!is_flag || has_colon || (next < words_.size() && is_blank(words_.get_text(next, next + 1)))) {
      extend_path(path, segment, next, &field, added_cost, field.keyword);
    }
  }

  void consume_value(const Path& path, std::size_t index) {
    const Field& field = *path.pending_field;
    const bool is_optional = &field == &verb_.subject && !field.required;
    if (field.type == Field::Type::prose && index < words_.size()) {
      return finish_path(path, {Role::prose, &field, index}, 0);
    }
    const bool is_absent =
        words_.is_end(index) || find_keyword(index) != nullptr || (is_optional && words_.is_punctuation(index, ':'));
    if (path.last_segment.role != Role::value && (is_absent || is_optional)) {
      if (is_absent || find_unkeyed_prose() == nullptr)
        consume_field(path, index, is_optional ? 0 : cost::structure_error);
    }
    if (words_.is_end(index)) return;
    if (field.type == Field::Type::new_name) {
      consume_new_name(path, index);
    } else {
      consume_known_value(path, index);
    }
    if (allow_errors_) consume_unknown_value(path, index);
  }

  void end_value(const Path& path, std::size_t from, std::size_t to, int added_cost, std::string_view value_key = {}) {
    const Segment segment{Role::value, path.pending_field, from, to};
    extend_path(path, segment, to, nullptr, added_cost, value_key);
    if (path.pending_field->is_list && words_.is_punctuation(to, ',')) {
      extend_path(path, segment, to + 1, path.pending_field, added_cost, value_key);
    }
  }

  void consume_known_value(const Path& path, std::size_t index) {
    const Field& field = *path.pending_field;
    // Only a name can be long, and only prose or an error can follow it without a boundary.
    const std::size_t max_words = field.type == Field::Type::name ? max_name_length : 6;
    const bool can_end_anywhere = allow_errors_ || find_unkeyed_prose() != nullptr;
    for (std::size_t end = index + 1; end - index <= max_words && words_.fits_name_length(index, end); ++end) {
      if (!can_end_anywhere && !words_.is_end(end) && !words_.is_punctuation(end, ',') && find_keyword(end) == nullptr)
        continue;
      const std::string_view input_text = words_.get_text(index, end);
      lexicon_.add_work(input_text.size());
      if (is_blank(input_text)) {
        end_value(path, index, end, 0);
      } else if (const auto value = read_value(field, input_text, lexicon_)) {
        end_value(path, index, end, 0, value->get_text());
      }
    }
  }

  // Whether a keyword or a near miss at `index` precedes a word with a digit. "at C99" and "modles 3" are errors in a
  // field, not part of a name.
  bool starts_numeric_field(std::size_t index) {
    return index + 1 < words_.size() && words_[index + 1].key.find_first_of("0123456789") != std::string::npos &&
           (find_keyword(index) != nullptr || find_misspelt_keyword(index) != nullptr);
  }

  void consume_new_name(const Path& path, std::size_t index) {
    bool has_keyword = false;
    bool needs_quotes = false;
    for (std::size_t end = index + 1; words_.fits_name_length(index, end); ++end) {
      lexicon_.add_work(work_per_step);
      const std::size_t last_index = end - 1;
      const Field* keyword = find_keyword(last_index);
      has_keyword = has_keyword || (keyword != nullptr && (path.used_fields & get_field_bit(*keyword)) == 0);
      needs_quotes = needs_quotes || words_.is_punctuation(last_index, '#') || starts_numeric_field(last_index) ||
                     (path.pending_field->is_list && words_.is_punctuation(last_index, ','));
      if (!is_boundary(end) && !words_.is_punctuation(end, ':') && find_unkeyed_prose() == nullptr) continue;
      const std::string_view input_text = words_.get_text(index, end);
      lexicon_.add_work(input_text.size());
      const bool is_quoted = unquote(input_text).size() < input_text.size();
      if (!is_quoted && (needs_quotes || (has_keyword && words_.is_end(end)))) continue;
      if (is_blank(input_text) || read_value(*path.pending_field, input_text, lexicon_)) {
        end_value(path, index, end, static_cast<int>(end - index) * cost::new_name_word, input_text);
      }
    }
  }

  void consume_unknown_value(const Path& path, std::size_t index) {
    constexpr int max_attempts = 3;
    const Field& field = *path.pending_field;
    int added_cost = cost::unknown_value + (find_keyword(index) != nullptr ? cost::absorbed_keyword : 0);
    bool has_comma = false;
    std::size_t end = index;
    for (int attempt = 0; attempt < max_attempts && !words_.is_end(end); ++attempt) {
      ++end;
      while (find_unkeyed_prose() == nullptr && !is_boundary(end)) ++end;
      const std::string_view input_text = words_.get_text(index, end);
      lexicon_.add_work(input_text.size());
      if (words_.fits_name_length(index, end) && !suggest_value(field, input_text, lexicon_).empty()) {
        end_value(path, index, end, cost::near_miss + attempt, input_text);
      } else if (!has_comma || !field.is_list) {
        end_value(path, index, end, added_cost, input_text);
      }
      has_comma = has_comma || words_.is_punctuation(end, ',');
      added_cost += cost::absorbed_keyword;
    }
  }

  Draft make_draft(const Path& final_path) const {
    std::vector<Segment> segments;
    for (const Path* path = &final_path; path != nullptr; path = path->parent) segments.push_back(path->last_segment);
    std::ranges::reverse(segments);
    Draft draft{.verb = &verb_, .is_ambiguous = final_path.is_ambiguous};
    for (const auto& [role, field, from, to] : segments) {
      std::string input_text(role == Role::prose ? trim(words_.get_text_from(from)) : words_.get_text(from, to));
      DraftEntry* current_entry = draft.entries.empty() ? nullptr : &draft.entries.back();
      if (role == Role::none) continue;
      if (role == Role::keyword || role == Role::misspelt_keyword) {
        draft.entries.push_back({field, {}, role == Role::keyword ? "" : input_text});
      } else if (current_entry != nullptr && current_entry->field == field) {
        current_entry->values.push_back(std::move(input_text));
      } else if (current_entry != nullptr && role == Role::unexpected && is_second_value(*current_entry, from, to)) {
        current_entry->values.emplace_back(words_.get_text(from + 1, to));
      } else {
        draft.entries.push_back({field, {std::move(input_text)}});
      }
    }
    return draft;
  }

  bool is_second_value(const DraftEntry& entry, std::size_t from, std::size_t to) const {
    return words_.is_punctuation(from, ',') && !entry.field->is_list && !entry.values.empty() &&
           read_value(*entry.field, words_.get_text(from + 1, to), lexicon_);
  }

  const Verb& verb_;
  const Words& words_;
  Lexicon& lexicon_;
  bool allow_errors_;
  std::size_t end_;  // the index into `paths_` of finished paths
  // Indexed by the next word. Paths are only added at later indices, so `parent` pointers stay valid.
  std::vector<std::vector<Path>> paths_;
  std::vector<std::optional<const Field*>> correction_cache_;
};

}  // namespace

Draft segment_order(const Verb& verb, const Words& words, std::size_t first, Lexicon& lexicon) {
  lexicon.add_work(words.get_text_from(0).size() + words.size() * work_per_step / 2);
  for (const bool allow_errors : {false, true}) {
    if (auto draft = Segmenter(verb, words, lexicon, allow_errors).find_best_draft(first)) return *draft;
  }
  return {&verb, {{nullptr, {std::string(trim(words.get_text_from(first)))}}}};
}

}  // namespace fieldpost::parsing
