#include "parser/free_text/reader.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "parser/free_text/classification.hpp"
#include "parser/free_text/plausibility.hpp"

namespace fieldpost::free_text {
namespace {

// Only this much of a long line is classified.
constexpr std::size_t max_classified_characters = 2'000;
constexpr std::size_t work_per_token = 100;

}  // namespace

struct FreeTextReader::Indexes {
  Thesaurus declared_words;
  Thesauri thesauri;
  std::vector<Frame> frames;
  NameIndex names;
  Situation situation;
};

FreeTextReader::FreeTextReader(std::span<const Verb> verbs, const SenderKnowledge& knowledge,
                               const Value& campaign_wording)
    : verbs_(verbs), knowledge_(knowledge), campaign_thesaurus_(campaign_wording) {}

FreeTextReader::~FreeTextReader() = default;

Thesauri FreeTextReader::get_base_thesauri() const { return {&Thesaurus::get_default(), &campaign_thesaurus_}; }

FreeTextReader::Indexes& FreeTextReader::get_indexes() {
  if (indexes_) return *indexes_;
  indexes_ = std::make_unique<Indexes>(make_declared_words(verbs_), get_base_thesauri(), std::vector<Frame>(),
                                       NameIndex(), Situation(knowledge_, named_subjects_));
  Indexes& indexes = *indexes_;
  indexes.thesauri.push_back(&indexes.declared_words);
  std::set<std::string> kinds{"player", "place"};
  for (const Verb& verb : verbs_) {
    for (const Slot& slot :
         indexes.frames.emplace_back(make_frame(verb, indexes.thesauri, knowledge_.get_sender().empty())).slots) {
      if (slot.type == Slot::Type::name) kinds.insert(slot.kind);
    }
  }
  for (const std::string& kind : kinds) {
    const std::vector<std::string> names = knowledge_.list_names(kind);
    for (const std::string& name : std::set(names.begin(), names.end()))
      indexes.names.add_name(kind, name, name, MatchQuality::exact);
    for (const auto& [text, name, is_exact] : knowledge_.list_aliases(kind))
      indexes.names.add_name(kind, name, text, is_exact ? MatchQuality::partial : MatchQuality::inexact);
  }
  for (const auto& [kind, name, text] : new_names_) indexes.names.add_name(kind, name, text, MatchQuality::exact);
  return indexes;
}

void FreeTextReader::add_name(const std::string& kind, const std::string& name, const std::string& text) {
  if (new_names_.insert({kind, name, text}).second && indexes_)
    indexes_->names.add_name(kind, name, text, MatchQuality::exact);
}

bool FreeTextReader::add_subject(const std::string& verb, const std::string& subject) {
  return named_subjects_.emplace(knowledge_.get_conflict_group(verb), subject).second;
}

bool FreeTextReader::needs_confirmation(const Verb& verb) const {
  return make_frame(verb, get_base_thesauri(), knowledge_.get_sender().empty()).needs_confirmation;
}

AnnotatedLine FreeTextReader::annotate_line(std::string_view text) {
  const Indexes& indexes = get_indexes();
  AnnotatedLine line(text, indexes.thesauri);
  line.add_values(indexes.thesauri, indexes.names, knowledge_);
  work_ += line.size() * work_per_token;
  return line;
}

Interpretation FreeTextReader::read_line(std::string_view text) {
  const std::string start = truncate_text(text, max_classified_characters);
  const AnnotatedLine words(start, get_base_thesauri());
  // Most letters have a greeting and thanks, which need no index unless a verb is among them.
  const auto is_plain_courtesy = [&](std::size_t index) {
    return words[index].is_punctuation() ||
           ((words.has_class(index, WordClass::greeting) || words.has_class(index, WordClass::courtesy)) &&
            std::ranges::none_of(words.get_mentions(index), &Mention::is_synonym));
  };
  if (words.size() > max_line_tokens || work_ > max_search_work || start.size() != text.size() ||
      std::ranges::all_of(std::views::iota(std::size_t{0}, words.size()), is_plain_courtesy))
    return {.kind = classify_text(words)};

  const AnnotatedLine line = annotate_line(text);
  Indexes& indexes = get_indexes();
  Interpretation result = interpret_segments(line, segment_line(line, indexes.frames, indexes.situation, work_));
  if (result.kind == LineKind::objection) propose_objection(text, result);
  return result;
}

// Unless `interpretation` is sure of another order, proposes the verb that objects, with all of
// `text` as its reason.
void FreeTextReader::propose_objection(std::string_view text, Interpretation& interpretation) {
  Indexes& indexes = get_indexes();
  const auto frame = std::ranges::find_if(indexes.frames, &Frame::is_objection);
  if (frame == indexes.frames.end() || (interpretation.has_orders() && !interpretation.has_unread_words) ||
      interpretation.proposal.orders.starts_with(frame->verb->name))
    return;
  const auto reason = std::ranges::find(frame->slots, Slot::Type::prose, &Slot::type);
  std::string order = frame->verb->name;
  if (reason != frame->slots.end()) {
    std::string quoted(text);
    std::ranges::replace(quoted, '"', '\'');
    order += " " + reason->field->keyword + " \"" + quoted + '"';
  }
  const AnnotatedLine line = annotate_line(order);
  std::vector<Segment> segments = segment_line(line, {&*frame, 1}, indexes.situation, work_);
  if (segments.size() != 1 || segments.front().readings.empty() || !segments.front().readings.front().is_valid) return;
  Interpretation objection = interpret_segments(line, std::move(segments));
  objection.require_confirmation();
  interpretation.proposal = std::move(objection.proposal);
}

bool FreeTextReader::starts_with_condition(std::string_view text) const {
  const std::string start = truncate_text(text, max_name_length);
  const AnnotatedLine line(start, get_base_thesauri());
  return line.has_class(0, std::min<std::size_t>(line.size(), 2), WordClass::condition);
}

bool FreeTextReader::has_modal(std::string_view text) const {
  const std::string start = truncate_text(text, max_classified_characters);
  const AnnotatedLine line(start, get_base_thesauri());
  return std::ranges::any_of(std::views::iota(std::size_t{0}, line.size()),
                             [&](std::size_t index) { return line.is_modal(index); });
}

bool FreeTextReader::has_implausible_text(const Command& command, const Verb& verb, std::string_view line) {
  if (!has_lower_case_text(command, verb)) return false;
  const Thesauri thesauri = get_base_thesauri();
  const auto [frame, is_new] = base_frames_.try_emplace(&verb);
  if (is_new) frame->second = make_frame(verb, thesauri, false);
  return !is_text_plausible(command, frame->second, line, thesauri);
}

}  // namespace fieldpost::free_text
