#include "parser/orders.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "parser/document/free_passage.hpp"
#include "parser/plain_order.hpp"
#include "parser/yaml_order.hpp"

namespace fieldpost {
namespace parsing {
namespace {

constexpr std::size_t max_quoted_length = 200;

ParsedOrders make_limit_error(const MessageKey& key, std::size_t limit) {
  return {.diagnostics = {Diagnostic{.cause = {key, {{"limit", limit}}}}}};
}

bool is_orders_heading(const Line& line) {
  const auto key_value = split_key(line.content);
  return key_value && key_value->value.empty() && normalize_keyword(key_value->key) == "orders";
}

// Returns the one of a rejected order's `diagnostics` to report: the first that quotes what was typed.
Diagnostic select_diagnostic(const std::vector<Diagnostic>& diagnostics) {
  const auto quoting = std::ranges::find_if(
      diagnostics, [](const Diagnostic& diagnostic) { return diagnostic.cause.arguments.find("typed") != nullptr; });
  return quoting != diagnostics.end() ? *quoting : diagnostics.front();
}

// Whether `line` is clearly an order, although not in the documented syntax.
bool is_clear_order(std::string_view line, free_text::FreeTextReader& reader) {
  const free_text::Interpretation interpretation = reader.read_line(line);
  return interpretation.is_accepted() ||
         (interpretation.has_orders() && interpretation.has_game_names && !interpretation.has_unread_words);
}

class MailParser {
 public:
  MailParser(Lines lines, Lexicon& lexicon, free_text::FreeTextReader* free_text_reader)
      : lines_(lines), lexicon_(lexicon) {
    if (free_text_reader != nullptr) free_passage_parser_.emplace(lines, lexicon, *free_text_reader);
  }

  bool needs_next_pass() const { return free_passage_parser_ && free_passage_parser_->needs_next_pass(); }

  ParsedOrders parse() {
    for (std::size_t index = 0; index < lines_.size();) {
      index = parse_passage(index);
      if (parsed_.commands.size() + invalid_order_count_ > max_orders) {
        return make_limit_error("too-many-orders"_msg, max_orders);
      }
    }
    return std::move(parsed_);
  }

 private:
  std::size_t parse_passage(std::size_t first) {
    const Line& line = lines_[first];
    if (line.kind != Line::Kind::content || line.content.empty()) {
      if (line.kind != Line::Kind::content) skip_line(line);
      return first + 1;
    }
    if (is_orders_heading(line)) {
      in_list_ = true;
      return first + 1;
    }
    auto yaml_passage = read_yaml_passage(lines_, first, lexicon_);
    in_list_ = line.is_bulleted && (in_list_ || (yaml_passage && !yaml_passage->orders.empty()));
    Passage passage = yaml_passage ? std::move(*yaml_passage) : read_plain_passage(lines_, first, lexicon_);
    if (passage.orders.empty() && in_list_) {
      // In a list of orders every item is an order, but "- Ana" after a blank line is a signature.
      const auto key_value = split_key(line.content);
      if (key_value || lines_[first - 1].kind == Line::Kind::content) {
        passage.orders.push_back(
            {line.number, make_unknown_verb_error(key_value ? key_value->key : line.content, lexicon_)});
      }
    }
    FreeTextResult free_text = free_passage_parser_     ? free_passage_parser_->revise_passage(first, passage)
                               : passage.orders.empty() ? FreeTextResult{.kind = LineKind::prose}
                                                        : FreeTextResult();
    for (const Line& other : lines_.subspan(first, passage.end - first)) {
      if (other.kind == Line::Kind::quoted) {
        skip_line(other);
      } else if (free_text.kind) {
        skip_line(other, *free_text.kind);
      }
    }
    if (free_text.has_negated_order) parsed_.has_possible_order = true;
    if (free_text.proposal) add_proposal(std::move(*free_text.proposal), line);
    for (Passage::Order& order : passage.orders) add_order(order);
    return passage.end;
  }

  void skip_line(const Line& line, LineKind kind = LineKind::ignorable) {
    if (line.kind == Line::Kind::blank || line.kind == Line::Kind::comment) return;
    parsed_.skipped.push_back(
        {line.number, truncate_text(line.input_text, max_quoted_length), line.kind == Line::Kind::echoed, kind});
  }

  void add_proposal(Proposal proposal, const Line& line) {
    proposal.line = line.number;
    proposal.text = truncate_text(line.input_text, max_quoted_length);
    proposal.prompt.arguments.set("is_proposal", true);
    parsed_.diagnostics.push_back({.cause = proposal.prompt, .line = proposal.line, .text = proposal.text});
    parsed_.proposals.push_back(std::move(proposal));
    ++invalid_order_count_;
  }

  void add_order(Passage::Order& order) {
    auto& [draft, commands, diagnostics, subject_score, field_score] = order.outcome;
    for (Command& command : commands) {
      const Field& subject = draft.verb->subject;
      if (subject.type == Field::Type::new_name && !command.subject.empty()) {
        lexicon_.declare_name(subject.kind, command.subject);
      }
      for (const Field& field : draft.verb->fields) {
        if (field.aliases_subject)
          lexicon_.add_alias(subject.kind, command.fields[get_field_key(field)].get_text(), command.subject);
      }
      command.line = order.line;
      parsed_.commands.push_back(std::move(command));
    }
    if (commands.empty() && !diagnostics.empty()) ++invalid_order_count_;
    // If the rest of the line is executed, every rejected subject must be reported.
    if (commands.empty() && diagnostics.size() > 1) diagnostics = {select_diagnostic(diagnostics)};
    if (!commands.empty()) invalid_order_count_ += diagnostics.size();
    for (Diagnostic& diagnostic : diagnostics) {
      diagnostic.line = order.line;
      diagnostic.text = truncate_text(lines_[order.line - 1].input_text, max_quoted_length);
      parsed_.diagnostics.push_back(std::move(diagnostic));
    }
  }

  Lines lines_;
  Lexicon& lexicon_;
  std::optional<FreePassageParser> free_passage_parser_;
  ParsedOrders parsed_;
  std::size_t invalid_order_count_ = 0;
  bool in_list_ = false;
};

}  // namespace
}  // namespace parsing

void ParsedOrders::remove_line(int line) {
  const auto is_on_line = [&](const auto& item) { return item.line == line; };
  std::erase_if(commands, is_on_line);
  std::erase_if(diagnostics, is_on_line);
  std::erase_if(skipped, is_on_line);
  std::erase_if(proposals, is_on_line);
  if (std::ranges::all_of(
          skipped, [](const SkippedLine& other) { return other.kind == LineKind::ignorable && !other.is_echoed; }))
    has_possible_order = false;
}

ParsedOrders parse_orders(std::string_view text, std::span<const Verb> verbs, const Vocabulary& names,
                          free_text::FreeTextReader* free_text_reader) {
  if (text.size() > max_text_bytes) return parsing::make_limit_error("letter-too-long"_msg, max_text_bytes);
  const std::vector<parsing::Line> lines = parsing::read_lines(text);
  parsing::Lexicon lexicon(verbs, names);
  if (free_text_reader != nullptr)
    lexicon.is_free_text_order = [&](std::string_view line) {
      return parsing::is_clear_order(line, *free_text_reader);
    };
  // A name may be used above the line that declares it, and "everyone else" depends on later lines, so such a mail is
  // parsed again.
  constexpr int max_passes = 4;
  try {
    for (int pass = 1;; ++pass) {
      if (free_text_reader != nullptr) free_text_reader->start_pass();
      parsing::MailParser parser(lines, lexicon, free_text_reader);
      ParsedOrders parsed = parser.parse();
      if (pass == max_passes || (!lexicon.start_next_pass() && !parser.needs_next_pass())) return parsed;
    }
  } catch (const parsing::WorkLimitExceeded&) {
    return {.diagnostics = {Diagnostic{.cause = {"letter-too-tangled"_msg}}}};
  }
}

}  // namespace fieldpost
