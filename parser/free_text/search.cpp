// A beam search over the roles of a clause's tokens. Word order matters only where a value is beside
// its keyword, and where two slots take the same kind of name.
#include "parser/free_text/search.hpp"

#include <algorithm>

#include "parser/free_text/scores.hpp"

namespace fieldpost::free_text {
namespace {

constexpr std::size_t beam_width = 32;
constexpr std::size_t max_paths_per_clause = 10;
// The most tokens between a keyword and its value.
constexpr int max_keyword_gap = 3;

struct Node {
  const Node* parent = nullptr;
  const Step* step = nullptr;
  // If `step` is a value, its keyword. If it is a keyword, the earlier value that it labels.
  const Step* partner = nullptr;
  const Step* open_keyword = nullptr;  // whose value may follow
  const Step* open_value = nullptr;    // whose keyword may follow
  const Step* last_value = nullptr;
  std::uint64_t filled_slots = 0;
  std::size_t hash = 0;  // of the steps that affect the reading
  int score = 0;
  int priority = 0;  // `score`, plus the penalties that filling required slots has avoided
  int verb_score = 0;
  int keyword_gap = 0;
  int value_gap = 0;
  int open_value_penalty = 0;  // refunded if its keyword follows
  int guess_count = 0;
  bool is_open_value_illegal = false;  // the path is invalid unless the keyword follows
  bool is_after_role = false;          // the last word had a role in the order
  bool has_group = false;              // the subject is "all" or "the rest"
  bool is_list_open = false;           // only fillers have followed `last_value`
};

class BeamSearch {
 public:
  BeamSearch(const AnnotatedLine& line, const Frame& frame, std::size_t begin, std::size_t end)
      : line_(line), frame_(frame), begin_(begin), beams_(end + 1) {
    beams_[begin].emplace_back();
  }

  void run(const StepTable& steps, std::size_t& work) {
    for (std::size_t index = begin_; index < beams_.size(); ++index) {
      std::vector<Node>& beam = beams_[index];
      std::ranges::stable_sort(beam, std::greater(), &Node::priority);
      if (beam.size() > beam_width) beam.resize(beam_width);
      if (index + 1 == beams_.size()) break;
      work += beam.size() * steps[index].size();
      for (const Node& node : beam) {
        for (const Step& step : steps[index]) {
          if (step.end < beams_.size()) extend_path(node, step);
        }
      }
    }
  }

  std::vector<Path> get_paths(std::size_t end) const {
    std::vector<Path> paths;
    std::vector<std::size_t> hashes;
    for (const Node& node : beams_[end]) {
      if (node.is_open_value_illegal || std::ranges::contains(hashes, node.hash)) continue;
      hashes.push_back(node.hash);
      paths.push_back(make_path(node));
      if (paths.size() == max_paths_per_clause) break;
    }
    return paths;
  }

 private:
  using Role = Step::Role;

  const Slot& get_slot(const Step& step) const { return frame_.slots[static_cast<std::size_t>(step.slot)]; }

  static Path make_path(const Node& last) {
    Path path{.score = last.score, .is_guess = last.guess_count > 0};
    const Node* labelling_keyword = nullptr;
    for (const Node* node = &last; node->step != nullptr; node = node->parent) {
      const Step* step = node->step;
      if (step->role == Role::keyword && node->partner != nullptr) labelling_keyword = node;
      if (step->role == Role::filler) continue;
      const Step* keyword = step->role == Role::value ? node->partner : nullptr;
      if (labelling_keyword != nullptr && labelling_keyword->partner == step) keyword = labelling_keyword->step;
      path.items.push_back({step, keyword});
    }
    std::ranges::reverse(path.items);
    return path;
  }

  static void mix_hash(Node& node, std::size_t value) { node.hash = node.hash * 1'000'003 + value; }

  void extend_path(const Node& node, const Step& step) {
    Node next = node;
    next.parent = &node;
    next.step = &step;
    next.partner = nullptr;
    next.score += step.score;
    next.guess_count += step.is_guess ? 1 : 0;
    next.is_after_role = step.role != Role::filler && step.role != Role::unknown;
    if (step.identifies_verb) {
      const int verb_score = std::max(get_verb_score(step), node.verb_score);
      next.score += node.verb_score > 0 && step.role == Role::verb ? score::repeated_verb : 0;
      next.score += verb_score - node.verb_score;
      next.verb_score = verb_score;
    }
    const bool is_allowed = step.role == Role::value     ? apply_value(node, step, next)
                            : step.role == Role::keyword ? apply_keyword(node, step, next)
                                                         : apply_other(step, next);
    if (!is_allowed) return;
    next.priority += next.score - node.score;
    std::vector<Node>& beam = beams_[step.end];
    const auto same = std::ranges::find_if(beam, [&](const Node& other) {
      return other.hash == next.hash && other.open_keyword == next.open_keyword &&
             other.open_value == next.open_value && other.verb_score == next.verb_score;
    });
    if (same == beam.end()) {
      beam.push_back(next);
    } else if (std::pair(next.priority, -next.guess_count) > std::pair(same->priority, -same->guess_count)) {
      *same = next;
    }
  }

  // Returns false if the value that `next` leaves without a keyword needs one.
  static bool close_value(Node& next) {
    next.open_value = nullptr;
    next.open_value_penalty = 0;
    return !next.is_open_value_illegal;
  }

  bool apply_other(const Step& step, Node& next) const {
    const Token& token = line_[step.begin];
    if (step.role == Role::context) mix_hash(next, std::hash<std::string>()(step.value.text));
    if (step.role != Role::filler) next.is_list_open = false;
    const bool is_break = token.is_one_of(",;.!?") || line_.has_class(step.begin, WordClass::origin);
    // "a glancing hit, 5"
    const bool is_pause =
        token.is_one_of(",") && next.open_keyword != nullptr && !line_.is_filler(next.open_keyword->begin);
    const int max_gap = max_keyword_gap + (is_pause || line_.is_filler(step.begin) ? 1 : 0);
    if (++next.keyword_gap > max_gap || (is_break && !is_pause)) next.open_keyword = nullptr;
    return (++next.value_gap <= max_keyword_gap && !is_break) || close_value(next);
  }

  bool apply_keyword(const Node& node, const Step& step, Node& next) const {
    const Phrase::Side side = step.value_side;
    next.is_list_open = false;
    // A preposition never follows its value.
    const bool can_follow =
        side == Phrase::Side::before || (side == Phrase::Side::either && !line_.is_filler(step.begin));
    if (can_follow && node.open_value != nullptr && node.open_value->slot == step.slot) {
      next.partner = node.open_value;
      next.score += score::keyword - node.open_value_penalty - (node.value_gap > 1 ? 1 : 0);
      if (node.open_value_penalty != 0) --next.guess_count;
      next.is_open_value_illegal = false;
      next.open_keyword = nullptr;
      mix_hash(next, step.phrase->is_complement ? 1 : 0);
      return close_value(next);
    }
    // Unless a value follows, this keyword explains nothing.
    next.score -= 1;
    next.open_keyword = side == Phrase::Side::before ? nullptr : &step;
    next.keyword_gap = 0;
    if (!is_filled(node, step) && !line_.is_filler(step.begin))
      mix_hash(next, static_cast<std::size_t>(step.slot) + (step.phrase->is_complement ? 99 : 0));
    return close_value(next);
  }

  static bool is_filled(const Node& node, const Step& step) { return (node.filled_slots >> step.slot & 1) != 0; }

  bool apply_value(const Node& node, const Step& step, Node& next) const {
    const Slot& slot = get_slot(step);
    const bool continues_list = slot.is_list && node.is_list_open && node.last_value->slot == step.slot &&
                                is_listable(*node.last_value) && is_listable(step);
    const bool has_keyword = node.open_keyword != nullptr && node.open_keyword->slot == step.slot;
    // "squad" in "the Storm Guard squad" is not a second name.
    if (step.is_weak && step.value.type == Reference::Type::literal && node.step != nullptr &&
        node.step->role == Role::value && node.step->slot == step.slot)
      return false;
    if (step.value.type == Reference::Type::excluded) {
      // Any names that follow are excluded too.
      if (!node.has_group) return false;
      next.last_value = &step;
      next.is_list_open = true;
      mix_hash(next, ~std::hash<std::string>()(step.value.text));
      return close_value(next);
    }
    // "sneak in cautiously" says one thing twice.
    if (step.phrase != nullptr && has_same_value(node, step)) {
      next.score = node.score + next.verb_score - node.verb_score + score::extra_word;
      return close_value(next);
    }
    if (is_filled(node, step) && !continues_list &&
        !(slot.is_list && is_listable(step) && !(slot.is_subject && node.has_group)))
      return false;
    next.has_group = node.has_group || (slot.is_subject && !is_listable(step));
    if (!close_value(next)) return false;
    if (slot.type == Slot::Type::prose && !apply_prose(node, step, has_keyword, next)) return false;
    if (!has_keyword && follows_origin(step) && slot.kind == "place") return false;

    if (has_keyword) {
      next.partner = node.open_keyword;
      next.open_keyword = nullptr;
      next.score += score::keyword + 1 - (node.keyword_gap > 1 ? 1 : 0);
      mix_hash(next, next.partner->phrase->is_complement ? 1 : 0);
    } else if (continues_list) {
      next.score += 1;
    } else if (!step.includes_keyword && slot.type != Slot::Type::prose) {
      open_value(node, step, next);
    }
    if (is_filled(node, step) && !continues_list) {
      next.score += has_keyword ? 0 : score::misplaced_value;
      next.guess_count += has_keyword ? 0 : 1;
    }
    if (slot.is_subject && !is_filled(node, step) && has_same_kind_filled(node, slot)) next.score -= 1;
    if (slot.is_required && !is_filled(node, step)) next.priority -= score::missing_field;
    next.filled_slots |= std::uint64_t{1} << step.slot;
    next.last_value = &step;
    next.is_list_open = true;
    mix_hash(next, std::hash<std::string>()(step.value.text) + static_cast<std::size_t>(step.slot) +
                       static_cast<std::size_t>(step.value.type) * max_slot_count +
                       static_cast<std::size_t>(step.value.distance) * 1'000);
    return true;
  }

  static bool has_same_value(const Node& last, const Step& step) {
    for (const Node* node = &last; node->step != nullptr; node = node->parent) {
      if (node->step->role == Role::value && node->step->slot == step.slot)
        return node->step->value.text == step.value.text && node->step->value.type == step.value.type;
    }
    return false;
  }

  static bool is_listable(const Step& step) {
    return step.value.type == Reference::Type::literal || step.value.type == Reference::Type::sender ||
           step.value.type == Reference::Type::excluded;
  }

  // Records a value that no keyword precedes.
  void open_value(const Node& node, const Step& step, Node& next) const {
    const Slot& slot = get_slot(step);
    next.open_value = &step;
    next.value_gap = 0;
    next.is_open_value_illegal = step.needs_keyword || slot.keyword == Slot::Keyword::required;
    // The word before it is the keyword of another slot that could take it.
    const bool is_misplaced = node.open_keyword != nullptr && node.keyword_gap == 0 &&
                              get_slot(*node.open_keyword).type == slot.type &&
                              get_slot(*node.open_keyword).kind == slot.kind;
    if (is_misplaced) next.score += score::misplaced_value;
    if (slot.keyword == Slot::Keyword::expected) {
      next.open_value_penalty = score::missing_keyword;
      next.score += score::missing_keyword;
      ++next.guess_count;
    }
  }

  bool apply_prose(const Node& node, const Step& step, bool has_keyword, Node& next) const {
    if (step.begin == begin_) return false;
    const bool continues_sentence =
        line_.has_class(step.begin, WordClass::continuation) && !line_[step.begin].is_capitalized;
    const Token& previous = line_[step.begin - 1];
    const bool is_quoted = line_[step.begin].is_punctuation();
    if (has_keyword) return node.keyword_gap == 0 || previous.is_one_of(":-") || is_quoted;
    const Slot& slot = get_slot(step);
    if (!slot.field->keyword.empty()) {
      if (slot.keyword == Slot::Keyword::required) return false;
      next.score -= previous.is_punctuation() || slot.suggests_verb ? 2 : 5;
      const bool is_separated = previous.is_one_of(",:-(.!;");
      next.guess_count += is_separated && !slot.suggests_verb ? 0 : 1;
      return (node.verb_score > 0 || node.filled_slots != 0) && (is_separated || node.is_after_role);
    }
    if (previous.is_one_of(":")) next.score += 2;
    if (continues_sentence && !previous.is_punctuation()) return false;
    return (node.verb_score > 0 || (slot.suggests_verb && node.filled_slots != 0)) &&
           (node.is_after_role || previous.is_one_of(":-") || is_quoted ||
            ((previous.key == "that" || previous.key == ",") && node.parent->is_after_role));
  }

  bool follows_origin(const Step& step) const {
    std::size_t index = step.begin;
    if (index > begin_ && line_.has_class(index - 1, WordClass::article)) --index;
    return index > begin_ && line_.has_class(index - 1, WordClass::origin);
  }

  bool has_same_kind_filled(const Node& node, const Slot& subject) const {
    for (std::size_t index = 1; index < frame_.slots.size(); ++index) {
      const Slot& slot = frame_.slots[index];
      if ((node.filled_slots >> index & 1) != 0 && slot.type == subject.type && slot.kind == subject.kind) return true;
    }
    return false;
  }

  const AnnotatedLine& line_;
  const Frame& frame_;
  std::size_t begin_;
  // By next token. A beam is not modified once it has been expanded, so `parent` stays valid.
  std::vector<std::vector<Node>> beams_;
};

}  // namespace

int get_verb_score(const Step& step) {
  const bool is_declared_name = step.role == Step::Role::verb && step.phrase->tokens.front().key == step.phrase->word;
  const int points = step.is_weak       ? score::weak_verb
                     : step.is_guess    ? score::misspelt_verb
                     : is_declared_name ? score::declared_verb
                                        : score::verb;
  // A value has already been counted as evidence.
  return step.role == Step::Role::value && !step.is_weak ? points / 2 : points;
}

std::vector<std::vector<Path>> find_paths(const AnnotatedLine& line, const Frame& frame, const StepTable& steps,
                                          std::size_t begin, std::span<const std::size_t> ends, std::size_t& work) {
  BeamSearch search(line, frame, begin, ends.back());
  search.run(steps, work);
  std::vector<std::vector<Path>> paths;
  for (const std::size_t end : ends) paths.push_back(search.get_paths(end));
  return paths;
}

}  // namespace fieldpost::free_text
