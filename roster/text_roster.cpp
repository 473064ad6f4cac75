// Assigns a role to each line of a text list, and builds the units from those roles. The dialects
// share one grammar: a header, then headings and units, each unit followed by its details.

#include "roster/text_roster.hpp"

#include <algorithm>
#include <ranges>

#include "base/text.hpp"
#include "roster/model_count.hpp"
#include "roster/terms.hpp"
#include "roster/text_format.hpp"
#include "roster/text_line.hpp"
#include "roster/unit_line.hpp"

namespace fieldpost {
namespace roster_text {
namespace {

enum class Role { other, heading, title, battle_size, total, property, footer, unit, unread };

struct ClassifiedLine : TextLine {
  Role role = Role::other;
  std::optional<UnitLine> parsed;  // set for a unit
};

// Returns the text of `line` without its points.
std::string_view get_label(const TextLine& line) {
  return trim_separators(line.points && line.points->notation != Notation::bare ? line.points->prefix : line.text);
}

// Returns the folded text before the first colon of `line`; empty if it has none.
std::string_view get_key(const TextLine& line) {
  const std::size_t colon = line.folded.find(':');
  return colon == std::string::npos ? "" : trim(std::string_view(line.folded).substr(0, colon));
}

std::string_view get_value(const TextLine& line) {
  return trim(std::string_view(line.text).substr(line.text.find(':') + 1));
}

// Returns N for "Total: N pts", "Points: N / LIMIT", "N / LIMIT pts" and "N pts in total".
std::optional<std::int64_t> find_stated_total(const TextLine& line) {
  const std::size_t digit = line.folded.find_first_of("0123456789");
  if (digit == std::string::npos) return std::nullopt;
  std::string_view label = std::string_view(line.folded).substr(0, digit);
  label = trim_separators(label.substr(0, label.find_first_of("([")));
  const std::string_view rest = std::string_view(line.folded).substr(digit);
  const std::size_t end = std::min(rest.find_first_of("/|"), rest.size());
  const auto first_number = parse_number(rest.substr(0, end));
  const bool has_label = roster_terms::is_total_label(label);
  if (first_number && (has_label || (digit == 0 && line.points && rest.substr(end).starts_with('/'))))
    return first_number;
  if (!line.points) return std::nullopt;
  const bool has_label_after =
      label.empty() && roster_terms::is_total_label(fold_case(trim_separators(line.points->suffix)));
  return has_label || has_label_after ? std::optional(line.points->value) : std::nullopt;
}

// Returns true for "Attached Units" and "Attached unit 2", which say nothing of a unit's category.
bool is_attachment_heading(const TextLine& line) {
  return line.bullet.empty() && line.folded.contains("attach") &&
         (line.folded.starts_with("attached unit") || line.folded.starts_with("unité"));
}

bool is_heading(const TextLine& line, RosterFormat format) {
  if (line.text.empty() || !line.bullet.empty()) return false;
  if (line.is_decorated || is_warband_heading(line) || is_attachment_heading(line)) return true;
  const std::string label = fold_case(get_label(line));
  if (line.points) {
    // "Troops (300 pts)" has a subtotal, but "Lord (90 pts)" is a unit.
    return format == RosterFormat::plain_text && roster_terms::is_category(label) &&
           trim_separators(line.points->suffix).empty() &&
           (label.ends_with('s') || label == "hq" || label == "core" || label == "special" || label == "rare" ||
            label == "elite" || label == "battleline" || label.contains(' '));
  }
  const bool is_upper_case = line.text == to_upper_case(line.text) && line.text != line.folded &&
                             line.text.find_first_of("0123456789,") == std::string::npos;
  if (format == RosterFormat::plain_text) return roster_terms::is_category(label);
  if (format == RosterFormat::warhammer_app && line.text.ends_with(':')) return roster_terms::is_category(label);
  return is_upper_case && (format == RosterFormat::warhammer_app || format == RosterFormat::new_recruit_tournament);
}

Role get_initial_role(const TextLine& line, RosterFormat format) {
  if (roster_terms::is_export_footer(line.folded)) return Role::footer;
  if (line.bullet.empty() && roster_terms::is_battle_size(fold_case(get_label(line)))) return Role::battle_size;
  if (find_stated_total(line)) return Role::total;
  const std::string_view key = get_key(line);
  if (roster_terms::is_upgrade_label(key) && !line.is_decorated) return Role::other;
  if (key == "faction" || key == "army" ||
      (line.is_decorated && !key.empty() && !line.points && !get_value(line).empty()))
    return Role::property;
  if (is_heading(line, format)) return Role::heading;
  return line.points && !line.points->is_increment ? Role::unit : Role::other;
}

class TextRosterParser {
 public:
  explicit TextRosterParser(std::string_view text) {
    std::vector<TextLine> lines = tokenize_lines(text);
    roster_.format = detect_text_format(lines);
    is_short_export_ = is_short_export(lines, roster_.format);
    for (TextLine& line : join_wrapped_units(std::move(lines), roster_.format)) {
      const Role role = get_initial_role(line, roster_.format);
      lines_.push_back({std::move(line), role});
    }
  }

  Roster parse() && {
    exclude_bare_numbers();
    exclude_priced_details();
    parse_unit_lines();
    find_title();
    exclude_sentences();
    if (count_units() == 0) return {};
    find_units_without_points();
    read_header();
    build_units();
    set_line_range();
    return std::move(roster_);
  }

 private:
  using Iterator = std::vector<ClassifiedLine>::iterator;

  static bool is_unit(const ClassifiedLine& line) { return line.role == Role::unit; }
  auto get_units() { return lines_ | std::views::filter(is_unit); }
  std::ptrdiff_t count_units() { return std::ranges::count_if(lines_, is_unit); }
  Iterator find_first_unit() { return std::ranges::find_if(lines_, is_unit); }
  Iterator find_last_unit() { return std::ranges::find_last_if(lines_, is_unit).begin(); }
  bool is_typed() const { return roster_.format == RosterFormat::plain_text; }

  // A number without "pts" is points only where the list is written so, or beside a typed unit.
  void exclude_bare_numbers() {
    const auto is_bare = [](const ClassifiedLine& line) { return line.points->notation == Notation::bare; };
    const auto bare_count = std::ranges::count_if(get_units(), is_bare);
    const auto explicit_count = count_units() - bare_count;
    const bool is_bare_list = is_typed() ? bare_count > std::max<std::ptrdiff_t>(explicit_count, 2) : is_short_export_;
    bool is_after_footer = false;
    for (std::size_t index = 0; index < lines_.size(); ++index) {
      ClassifiedLine& line = lines_[index];
      is_after_footer = is_after_footer || line.role == Role::footer;
      if (!is_unit(line) || !is_bare(line)) continue;
      const bool has_separator = trim_separators(line.points->prefix).size() < trim(line.points->prefix).size();
      const bool is_beside_unit =
          (index > 0 && is_unit(lines_[index - 1])) || (index + 1 < lines_.size() && is_unit(lines_[index + 1]));
      const bool is_points = is_bare_list ? has_separator || (is_typed() && is_beside_unit)
                                          : is_typed() && explicit_count > 0 && has_separator && is_beside_unit;
      if (is_points && !is_after_footer) continue;
      line.role = Role::other;
      line.points.reset();
    }
  }

  // A bulleted line with points is an upgrade of the unit above, unless the units have bullets.
  void exclude_priced_details() {
    const auto bulleted_count =
        std::ranges::count_if(get_units(), [](const ClassifiedLine& line) { return !line.bullet.empty(); });
    const bool may_have_bullets = is_typed() || roster_.format == RosterFormat::old_world_builder;
    const bool units_have_bullets =
        may_have_bullets && count_units() - bulleted_count <= 1 && bulleted_count >= count_units() - bulleted_count;
    const ClassifiedLine* previous_unit = nullptr;  // under the current heading
    for (ClassifiedLine& line : lines_) {
      if (line.role == Role::heading) previous_unit = nullptr;
      if (!is_unit(line)) continue;
      const bool is_sibling =
          previous_unit == nullptr ||
          (previous_unit->bullet.empty() ? units_have_bullets : line.indent <= previous_unit->indent + 1);
      if (line.bullet.empty() || get_key(line) == "leads" || (may_have_bullets && is_sibling && line.bullet != "+")) {
        previous_unit = &line;
      } else {
        line.role = Role::other;
      }
    }
  }

  void parse_unit_lines() {
    for (ClassifiedLine& line : get_units()) {
      line.parsed = parse_unit_line(line, roster_.format);
      if (line.parsed) continue;
      const bool is_points_only = trim_separators(line.points->prefix + line.points->suffix).empty();
      line.role = is_points_only ? Role::total : Role::unread;
    }
  }

  // Returns true if `candidate`, the first line that resembles a unit, is the list's title.
  bool is_title(Iterator candidate) {
    const auto next_unit = std::find_if(candidate + 1, lines_.end(), is_unit);
    if (next_unit == lines_.end()) return false;
    const std::ranges::subrange between(candidate + 1, next_unit);
    if (std::ranges::any_of(
            between, [](const ClassifiedLine& line) { return line.role == Role::battle_size || is_game_line(line); }))
      return true;
    if (std::ranges::any_of(lines_.begin(), candidate, [](const ClassifiedLine& line) {
          return line.role == Role::heading || line.role == Role::battle_size;
        }))
      return false;
    const RosterUnit& unit = candidate->parsed->unit;
    const bool has_details = !between.empty() && !between.front().bullet.empty();
    if (has_details || !unit.category.empty() || unit.is_general) return false;
    const bool has_heading = std::ranges::contains(between, Role::heading, &ClassifiedLine::role);
    if (!is_typed() && has_heading) return true;
    const auto words = roster_terms::split_words(candidate->folded);
    if (std::ranges::any_of(
            words, [](std::string_view word) { return word == "list" || word == "army" || word == "roster"; }) &&
        !candidate->folded.contains("army standard"))
      return true;

    std::int64_t sum = 0;
    for (const ClassifiedLine& line : std::ranges::subrange(next_unit, lines_.end()))
      sum += is_unit(line) ? line.parsed->unit.points : 0;
    const bool has_other_notation =
        candidate->points->notation != next_unit->points->notation || candidate->bullet != next_unit->bullet;
    const auto is_stated_total = [&](const ClassifiedLine& line) {
      return line.role == Role::total && find_stated_total(line) == sum + unit.points;
    };
    if (candidate->parsed->has_count || std::ranges::any_of(lines_, is_stated_total)) return false;
    // A title has the total or the limit, which is a round number a little above the total.
    const bool is_limit = unit.points % 250 == 0 && unit.points >= 500 && unit.points * 10 >= sum * 9;
    return is_limit || (unit.points * 10 >= sum * 9 && (has_heading || has_other_notation)) ||
           (unit.points == sum && count_units() > (between.empty() ? 3 : 2));
  }

  void find_title() {
    // A greeting can have points too.
    for (auto candidate = find_first_unit(); candidate != lines_.end();
         candidate = std::find_if(candidate + 1, lines_.end(), is_unit)) {
      const bool is_greeting = !candidate->points->is_enclosed() && is_sentence_line(*candidate);
      if (is_greeting) continue;
      if (is_title(candidate)) candidate->role = Role::title;
      return;
    }
  }

  bool is_sentence_line(const ClassifiedLine& line) const {
    if ((is_short_export_ && line.points->notation == Notation::bare) || !line.parsed->unit.category.empty())
      return false;
    if (line.parsed->has_count) return roster_terms::is_sentence(line.parsed->unit.name);
    if (!line.points->is_enclosed()) return !is_typed() || roster_terms::is_sentence(line.text);
    return roster_terms::is_sentence(line.points->prefix);
  }

  void exclude_sentences() {
    bool is_after_unit = false;
    for (auto line = lines_.begin(); line != lines_.end(); ++line) {
      if (!is_unit(*line)) continue;
      const bool has_details = line + 1 != lines_.end() && !line[1].bullet.empty() && !is_unit(line[1]);
      if ((has_details && line->points->is_enclosed()) || !is_sentence_line(*line)) {
        is_after_unit = true;
      } else {
        line->role = is_after_unit && !line[-1].is_blank() && is_typed() ? Role::unread : Role::other;
      }
    }
  }

  // Finds the typed lines that would be lost: units without points, and upgrades with their own.
  void find_units_without_points() {
    if (!is_typed()) return;
    auto begin = find_first_unit();
    auto end = find_last_unit();
    const std::string unit_bullet = begin->bullet;
    while (begin != lines_.begin() && !begin[-1].is_blank()) --begin;
    while (end != lines_.end() && !end->is_blank()) ++end;
    for (ClassifiedLine& line : std::ranges::subrange(begin, end)) {
      if (line.role != Role::other || line.text.empty()) continue;
      if (line.points) {
        if (!line.bullet.empty() || line.points->is_increment) priced_details_.push_back(&line);
      } else if (line.bullet == unit_bullet && line.indent <= begin->indent + 1) {
        const auto parsed = parse_unit_line(line, roster_.format);
        if (!parsed || parsed->has_count || !parsed->unit.category.empty()) line.role = Role::unread;
      }
    }
  }

  // Returns true if `points`, from a typed title, is a round number just above the units' total.
  bool is_points_limit(std::int64_t points) {
    std::int64_t sum = 0;
    for (const ClassifiedLine& line : get_units()) sum += line.parsed->unit.points;
    return points % 250 == 0 && sum < points && points - sum < 25;
  }

  void read_header() {
    const auto first_unit = find_first_unit();
    const ClassifiedLine* previous = nullptr;
    std::optional<std::int64_t> title_points;
    for (const ClassifiedLine& line : lines_) {
      if (line.text.empty()) continue;
      const bool is_in_header = line.number < first_unit->number;
      if (line.role == Role::total) {
        // In a typed list, subtotals can precede the total.
        const auto total = find_stated_total(line).value_or(line.points ? line.points->value : 0);
        roster_.stated_points = std::max(roster_.stated_points.value_or(0), total);
        if (roster_.format == RosterFormat::mesbg_builder && previous != nullptr && is_in_header)
          roster_.faction = previous->text;
      } else if (is_in_header) {
        read_header_line(line, previous, title_points);
      }
      previous = &line;
    }
    if (!roster_.stated_points && !(is_typed() && is_points_limit(title_points.value_or(0))))
      roster_.stated_points = title_points;
  }

  void read_header_line(const ClassifiedLine& line, const ClassifiedLine* previous,
                        std::optional<std::int64_t>& title_points) {
    const std::string_view key = get_key(line);
    if (line.role == Role::title) {
      roster_.title = get_label(line).empty() ? line.text : get_label(line);
      if (line.points->notation == Notation::bare) roster_.title = line.parsed->unit.name;
      title_points = line.points->value;
      if (roster_.format == RosterFormat::new_recruit_text && roster_.title.contains(" - ")) {
        const std::size_t end = roster_.title.rfind(" - ");  // "CATALOGUE - TITLE"
        roster_.faction = roster_terms::get_faction_name(roster_.title.substr(0, end));
        roster_.title.erase(0, end + 3);
      }
    } else if (line.role == Role::property && (key.starts_with("faction") || key == "army")) {
      roster_.faction = roster_terms::get_faction_name(get_value(line));
    } else if (line.role == Role::property && roster_terms::is_general_mark(key)) {
      general_reference_ = get_value(line);
    } else if (is_game_line(line)) {
      const std::string_view rest = std::string_view(line.text).substr(line.text.find(',') + 1);
      roster_.faction = trim(rest.substr(0, rest.find(',')));
      if (previous != nullptr && previous->role == Role::heading && previous->points) {
        roster_.title = get_label(*previous);  // in the Markdown export
        title_points = previous->points->value;
      }
    } else if (line.folded.starts_with("army roster") && line.points) {
      title_points = title_points.value_or(line.points->value);
    } else if (!is_typed() && line.role == Role::other && previous != nullptr && previous->role == Role::title &&
               roster_.faction.empty()) {
      roster_.faction = line.text;
    }
  }

  // Returns the lines after `unit` that describe it. A blank line ends them, unless a bullet
  // follows: HTML mail can turn every line into a paragraph.
  DetailLines collect_details(Iterator unit) {
    DetailLines details;
    bool is_after_blank = false;
    for (auto line = unit + 1; line != lines_.end() && line->role == Role::other; ++line) {
      if (line->is_decorated) break;
      if (!line->is_blank()) {
        std::string_view text = line->text;
        const bool is_item = !line->bullet.empty() || text.starts_with('[') || (!is_typed() && consume_count(text));
        const bool is_typed_text = is_typed() && line->indent <= unit->indent + 1;
        if (!is_item && (is_after_blank || is_typed_text)) break;
        details.push_back(&*line);
      }
      is_after_blank = line->is_blank();
    }
    return details;
  }

  static void apply_details(const DetailLines& details, RosterUnit& unit) {
    for (const TextLine* line : details) {
      const std::string_view key = get_key(*line);
      if (key.starts_with("attach")) {  // "Attached as: Leader (Character)"
        const auto words = roster_terms::split_words(get_value(*line));
        if (unit.category.empty() && line->text.ends_with(')') && words.size() > 1 && !line->text.ends_with("()"))
          unit.category = words.back();
      } else if (const std::size_t offset = line->text.find(" W(");
                 offset != std::string::npos && !unit.wounds) {  // a profile: "T(4) W(2) I(3)"
        const auto wounds = parse_number(std::string_view(line->text).substr(offset + 3, 1));
        if (wounds > 0) unit.wounds = static_cast<int>(*wounds);
      } else if (!line->folded.starts_with("leading ")) {
        const bool is_enclosed = line->text.starts_with('(') || line->text.ends_with(')');
        std::string text = line->text;
        if (is_enclosed && text.starts_with('(')) text.erase(0, 1);
        if (text.ends_with(')') && std::ranges::count(text, ')') > std::ranges::count(text, '(')) text.pop_back();
        add_options(text, unit);
      }
    }
  }

  void build_units() {
    std::vector<DetailLines> unit_details;
    for (auto line = lines_.begin(); line != lines_.end(); ++line) {
      if (is_unit(*line)) unit_details.push_back(collect_details(line));
    }
    const DetailLayout layout = detect_detail_layout(unit_details, roster_.format);
    std::string category;
    bool is_warband_leader = false;
    for (ClassifiedLine& line : lines_) {
      if (line.role == Role::heading) {
        category = is_attachment_heading(line) ? "" : trim_separators(get_label(line));
        if (category.ends_with(" +")) category.resize(category.size() - 2);
        is_warband_leader = is_warband_heading(line);
      }
      if (line.role == Role::unread) roster_.unread_lines.push_back({line.number, line.text});
      if (!is_unit(line)) continue;
      RosterUnit unit = line.parsed->unit;
      const DetailLines& details = unit_details[roster_.units.size()];
      if (unit.category.empty() || (!is_typed() && !category.empty())) {
        if (!unit.category.empty()) unit.keywords.push_back(unit.category);
        unit.category = category;
      }
      apply_details(details, unit);
      if (!line.parsed->has_count) count_models(details, layout, unit);
      if (roster_.format == RosterFormat::mesbg_builder) {
        const bool is_hero = std::exchange(is_warband_leader, false) || !line.parsed->has_count;
        unit.keywords.emplace_back(is_hero ? "Hero" : "Warrior");
      }
      last_detail_line_ = details.empty() ? line.last_number : details.back()->last_number;
      roster_.add_unit(std::move(unit));
    }
    resolve_general_reference();
    resolve_priced_details();
  }

  // Applies the header's "WARLORD: Char1: NAME" if no unit has the mark itself.
  void resolve_general_reference() {
    if (std::ranges::any_of(roster_.units, &RosterUnit::is_general)) return;
    const auto general = std::ranges::find_if(
        roster_.units, [&](const RosterUnit& unit) { return general_reference_.ends_with(unit.name); });
    if (general != roster_.units.end()) general->is_general = true;
  }

  // The points of a typed upgrade may or may not be included in its unit's. The stated total
  // decides; without one, the line is reported as unread.
  void resolve_priced_details() {
    if (roster_.stated_points == roster_.get_points()) return;
    std::int64_t sum = roster_.get_points();
    for (const TextLine* line : priced_details_) sum += line->points->value;
    for (const TextLine* line : priced_details_) {
      const auto unit = std::ranges::lower_bound(roster_.units, line->number, {}, &RosterUnit::line);
      if (roster_.stated_points == sum && unit != roster_.units.begin()) {
        unit[-1].points += line->points->value;
      } else {
        roster_.unread_lines.push_back({line->number, line->text});
      }
    }
  }

  void set_line_range() {
    roster_.first_line = find_first_unit()->number;
    roster_.last_line = last_detail_line_;
    for (const ClassifiedLine& line : lines_) {
      const bool is_link =
          line.folded.contains("old-world-builder.com") || line.folded.contains("mesbg-list-builder.com");
      const bool is_faction = !line.text.empty() && line.text == roster_.faction;
      if (line.role == Role::other && !is_link && !is_faction) continue;
      roster_.first_line = std::min(roster_.first_line, line.number);
      roster_.last_line = std::max(roster_.last_line, line.last_number);
    }
  }

  std::vector<ClassifiedLine> lines_;
  std::vector<const TextLine*> priced_details_;
  std::string general_reference_;
  int last_detail_line_ = 0;
  bool is_short_export_ = false;
  Roster roster_;
};

}  // namespace
}  // namespace roster_text

Roster parse_roster_text(std::string_view text) { return roster_text::TextRosterParser(text).parse(); }

}  // namespace fieldpost
