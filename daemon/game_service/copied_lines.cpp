#include "daemon/game_service/copied_lines.hpp"

#include <algorithm>
#include <span>

#include "base/text.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/templating/own_sentences.hpp"

namespace fieldpost {
namespace {

// Returns whether `line` is the subject or the title of one of our mails.
bool is_own_title(const Game& game, std::string_view line) {
  const std::string& name = game.row.name;
  return mail::contains_any(
      line, {"[" + name + "]", name + ", for ", name + " · ", name + ", a game of ", name + " gazette, turn "});
}

bool has_echo_mark(std::string_view line) { return trim(line).starts_with(echo_mark); }

bool starts_with_own_verb(const Game& game, PlayerId player_id, std::string_view line) {
  if (player_id == referee) return starts_with_command(game, trim(line));
  const auto* start = std::ranges::find_if(line, mail::is_letter);
  const std::string word = mail::to_lower_case({start, std::find_if_not(start, line.end(), mail::is_letter)});
  return word == "orders" || std::ranges::any_of(game.get_rules().verbs, [&](const Verb& verb) {
           return mail::slice_before(verb.name, "-") == word;
         });
}

// Adds a quote mark to the sentences of our own mail in `lines`, which would otherwise be read as free wording. Our
// mail has no unmarked line that starts with a verb, so from such a line to the end of its paragraph the text is the
// sender's.
std::string quote_own_mail(const Game& game, PlayerId player_id, std::span<const std::string_view> lines) {
  std::string quoted;
  bool is_in_history = false;
  bool is_in_order = false;
  bool is_in_own_paragraph = false;
  for (const std::string_view line : lines) {
    const bool is_own_line = has_echo_mark(line) || is_own_title(game, line);
    is_in_history = is_in_history || is_own_line;
    const bool is_blank_line = trim(line).empty();
    is_in_order = !is_own_line && !is_blank_line && (is_in_order || starts_with_own_verb(game, player_id, line));
    is_in_own_paragraph = !is_blank_line && !is_in_order && (is_in_own_paragraph || has_template_words(line, true));
    const bool needs_quote_mark =
        (is_in_history || is_in_own_paragraph) && !is_in_order && !is_blank_line && !has_echo_mark(line);
    quoted.append(needs_quote_mark ? "> " : "").append(line) += '\n';
  }
  quoted.pop_back();
  return quoted;
}

// Returns whether `line` has the form of a subject, a heading, an introduction or a list item in our own mail.
bool resembles_own_mail(const Game& game, std::string_view line) {
  if (is_own_title(game, line)) return true;
  const std::string_view first_word = line.substr(0, line.find(' '));
  const bool is_heading =
      first_word.size() > 2 && std::ranges::all_of(first_word, [](char byte) { return byte >= 'A' && byte <= 'Z'; });
  return is_heading || line.starts_with("•") || line.contains("“") || (line.ends_with(':') && line.contains(" tells "));
}

// Returns whether `line`, which is skipped, can only have been written by the sender.
bool is_greeting_or_signature(const SkippedLine& line) {
  constexpr std::ptrdiff_t max_word_count = 5;
  return line.kind == LineKind::ignorable && std::ranges::count(line.text, ' ') < max_word_count &&
         !line.text.ends_with(':');
}

}  // namespace

std::string unmark_copied_lines(const Game& game, PlayerId player_id, std::string_view text, bool is_history_removed) {
  const std::vector<std::string_view> lines = split_lines(text);
  if (!text.contains(echo_mark)) {
    // One line of ours may be a quotation in a question for the referee.
    const auto own_line_count = std::ranges::count_if(lines, [&](std::string_view line) {
      return !line.starts_with('>') && !starts_with_own_verb(game, player_id, line) && has_template_words(line, false);
    });
    return own_line_count > 1 ? quote_own_mail(game, player_id, lines) : std::string(text);
  }
  if (std::ranges::any_of(lines,
                          [&](auto line) { return !has_echo_mark(line) && resembles_own_mail(game, trim(line)); }))
    return quote_own_mail(game, player_id, lines);
  // Every mail of ours has sentences around its marked lines, so any sentence may be a part of one.
  if (!is_history_removed) {
    const ParsedOrders parsed = parse_commands(game, player_id, text);
    const bool has_sentence = std::ranges::any_of(
        parsed.skipped, [](const SkippedLine& line) { return !line.is_echoed && !is_greeting_or_signature(line); });
    if (has_sentence || !parsed.diagnostics.empty()) return std::string(text);
  }

  std::string unmarked;
  bool follows_own_text = false;
  for (const std::string_view line : lines) {
    // The blank line ends a `tell` above, which would otherwise deliver the copied line.
    if (has_echo_mark(line) && follows_own_text) unmarked += '\n';
    unmarked.append(has_echo_mark(line) ? trim(trim(line).substr(echo_mark.size())) : line) += '\n';
    follows_own_text = !has_echo_mark(line) && !trim(line).empty();
  }
  unmarked.pop_back();
  return unmarked;
}

}  // namespace fieldpost
