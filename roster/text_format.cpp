#include "roster/text_format.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "roster/terms.hpp"

namespace fieldpost::roster_text {
namespace {

bool has_notation(const TextLine& line, Notation notation) { return line.points && line.points->notation == notation; }

bool starts_with_count(std::string_view text) { return consume_count(text).has_value(); }

bool may_be_wrapped(const TextLine& line, const TextLine& next) {
  constexpr std::size_t min_wrap_column = 64;
  return line.text.size() + std::min(next.text.find(' '), next.text.size()) >= min_wrap_column;
}

// Returns true if `next` is the rest of the options on `line`. New Recruit gives options points as
// it does units, but only a unit's are followed by a colon.
bool continues_options(const TextLine& line, const TextLine& next) {
  return next.bullet.empty() && next.points && !next.points->suffix.starts_with(':') &&
         (line.text.contains(": ") || line.text.ends_with(',')) &&
         (line.text.ends_with(',') || next.text.contains(", ") || may_be_wrapped(line, next));
}

// Appends to each line of text the next one, for as long as `is_continued` is true of the two.
std::vector<TextLine> join_lines(std::vector<TextLine> lines, auto is_continued) {
  const auto has_text = [](const TextLine& line) { return !line.text.empty() && !line.is_decorated; };
  std::vector<TextLine> joined;
  for (TextLine& line : lines) {
    if (!joined.empty() && has_text(joined.back()) && has_text(line) && is_continued(joined.back(), line)) {
      joined.back().append_continuation(line);
    } else {
      joined.push_back(std::move(line));
    }
  }
  return joined;
}

// Returns true if `next` is the rest of the typed unit on `line`.
bool continues_typed_unit(const TextLine& line, const TextLine& next) {
  return !line.points && may_be_wrapped(line, next) && next.bullet.empty() &&
         !std::string_view(".:!?").contains(line.text.back()) &&
         (starts_with_count(line.text) || line.folded.contains(" - ")) && !roster_terms::is_sentence(line.text) &&
         (!starts_with_count(next.text) || line.text.ends_with(','));
}

}  // namespace

bool is_warband_heading(const TextLine& line) {
  constexpr std::string_view prefix = "Warband ";
  return has_notation(line, Notation::parentheses) && line.text.starts_with(prefix) &&
         parse_number(std::string_view(line.points->prefix).substr(prefix.size()));
}

bool is_game_line(const TextLine& line) {
  return line.folded.starts_with("warhammer") && line.folded.contains(", ") &&
         (line.folded.contains("old world") || line.folded.contains("fantasy"));
}

RosterFormat detect_text_format(std::span<const TextLine> lines) {
  const auto has_line = [&](auto predicate) { return std::ranges::any_of(lines, predicate); };
  if (has_line([](const TextLine& line) {
        return is_warband_heading(line) || (line.is_decorated && line.folded.starts_with("points: ")) ||
               line.folded.starts_with("created with mesbg");
      }))
    return RosterFormat::mesbg_builder;
  if (has_line(
          [](const TextLine& line) { return is_game_line(line) || line.folded.contains("\"old world builder\""); }))
    return RosterFormat::old_world_builder;
  if (has_line([](const TextLine& line) {
        return line.folded.starts_with("total army points:") || line.folded.starts_with("char1: ");
      }))
    return RosterFormat::new_recruit_tournament;
  if (has_line([](const TextLine& line) {
        return has_notation(line, Notation::brackets) && line.points->suffix.starts_with(':');
      }))
    return RosterFormat::new_recruit_text;
  if (has_line([](const TextLine& line) { return has_notation(line, Notation::brackets) && line.is_decorated; }))
    return has_line([](const TextLine& line) { return line.folded.starts_with("army roster"); })
               ? RosterFormat::new_recruit_text
               : RosterFormat::old_world_builder;
  if (has_line([](const TextLine& line) { return has_notation(line, Notation::parentheses); }) &&
      has_line([](const TextLine& line) {
        return (line.bullet == "•" && line.text.starts_with("1x ")) ||
               (roster_terms::is_export_footer(line.folded) && line.folded.contains("app"));
      }))
    return RosterFormat::warhammer_app;
  return RosterFormat::plain_text;
}

bool is_short_export(std::span<const TextLine> lines, RosterFormat format) {
  return format == RosterFormat::old_world_builder &&
         std::ranges::count_if(lines, [](const TextLine& line) { return has_notation(line, Notation::brackets); }) <= 1;
}

std::vector<TextLine> join_wrapped_units(std::vector<TextLine> lines, RosterFormat format) {
  if (format == RosterFormat::new_recruit_text) return join_lines(std::move(lines), continues_options);
  if (format == RosterFormat::plain_text) return join_lines(std::move(lines), continues_typed_unit);
  if (!is_short_export(lines, format)) return lines;
  const auto game_line = std::ranges::find_if(lines, is_game_line);
  const int header_end = game_line != lines.end() ? game_line->number : 0;
  return join_lines(std::move(lines), [&](const TextLine& line, const TextLine& next) {
    if (line.number == header_end) return !next.points && !next.text.contains(", ");
    const bool is_complete = line.points && fold_case(line.points->prefix).ends_with('-');
    return line.number > header_end && !is_complete && !roster_terms::is_export_footer(line.folded);
  });
}

}  // namespace fieldpost::roster_text
