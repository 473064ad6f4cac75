#include "daemon/games/list_expansion.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/games/roster_mapping.hpp"
#include "daemon/store/attachments.hpp"
#include "engine/mechanics/forces/first_lists/first_lists.hpp"
#include "engine/turn/membership.hpp"
#include "engine/turn/world.hpp"
#include "engine/view/vocabulary.hpp"
#include "roster/roster_file.hpp"
#include "roster/terms.hpp"

namespace fieldpost {
namespace {

using TextLines = std::vector<std::string>;

enum class ListPurpose { none, first_list, muster };

bool starts_with_enlist(std::string_view line) {
  const auto words = roster_terms::split_words(line.substr(0, 20));
  return !words.empty() && fold_case(words.front()) == "enlist";
}

// Returns whether `text` has a word such as "pts".
bool mentions_points(std::string_view text) {
  return std::ranges::any_of(roster_terms::split_words(text), [](std::string_view word) {
    word.remove_prefix(std::min(word.find_first_not_of("0123456789"), word.size()));
    return (word.starts_with('p') || word.starts_with('P')) && roster_terms::is_points_word(fold_case(word));
  });
}

bool has_unit_details(const RosterUnit& unit) { return unit.models > 1 || !unit.category.empty(); }

// A line or two of a message can resemble a typed list, as can the fields of an `enlist` in YAML.
bool is_plausible_list(const Roster& roster, bool has_enlist) {
  return !roster.units.empty() &&
         (roster.format != RosterFormat::plain_text || std::ranges::any_of(roster.units, has_unit_details) ||
          (!has_enlist && roster.units.size() > 1));
}

// Returns whether the first unit of `roster` is part of a `tell` or another order with prose.
bool is_inside_prose(const ParsedOrders& parsed, const Roster& roster) {
  return std::ranges::any_of(parsed.commands, [&](const Command& command) {
    return command.verb != "ask" && command.fields["text"].get_text().contains(roster.units.front().name);
  });
}

class ListExpander {
 public:
  ListExpander(const Game& game, PlayerId player_id, std::string_view text)
      : game_(game), player_id_(player_id), text_(text), lines_(split_lines(text) | std::ranges::to<TextLines>()) {}

  // `attachment` takes precedence over a list in the text, and may be null.
  std::optional<ExpandedList> expand(ListPurpose purpose, const StoredAttachment* attachment) && {
    try {
      if (attachment != nullptr) {
        first_index_ = lines_.size() + 1;  // after a blank line, which ends any prose
        lines_.resize(first_index_ + 1);
      }
      const std::optional<Roster> roster =
          attachment != nullptr ? read_attachment(*attachment) : extract_roster(purpose);
      if (!roster) return std::nullopt;
      if (may_be_foreign_list(purpose)) return ExpandedList{std::string(text_), {{"roster-with-message"_msg}}};
      if (purpose == ListPurpose::first_list) {
        insert_units(*roster);
      } else {
        insert_muster(*roster);
      }
      for (const Diagnostic& error : validate_roster(*roster)) add_error(error.cause);
    } catch (const ValidationError& validation_error) {
      const Value cause = make_message_argument(validation_error.diagnostics.front().cause);
      add_error(
          {"roster-unreadable"_msg, {{"name", attachment != nullptr ? attachment->file_name : ""}, {"why", cause}}});
    }
    if (needs_review_) withhold_ready();
    result_.text = join(lines_, "\n");
    return std::move(result_);
  }

 private:
  static Roster read_attachment(const StoredAttachment& attachment) {
    Roster roster = parse_roster_file(attachment.bytes);
    for (RosterUnit& unit : roster.units) unit.line = 0;  // they are not lines of the mail
    return roster;
  }

  // A list beside a message may be another player's, so it must not replace a draft or count as a `muster`.
  bool may_be_foreign_list(ListPurpose purpose) const {
    if (purpose == ListPurpose::first_list && get_draft().empty()) return false;
    return std::ranges::any_of(parse_documented_orders().commands,
                               [](const Command& command) { return command.verb == "tell" || command.verb == "ask"; });
  }

  const std::vector<Order>& get_draft() const {
    return game_.get_world().get_player(player_id_).army.state.get<NewPlayerState>().army_list;
  }

  // Parses `text_` without the free-text reader, which could take a line of the list for an order.
  ParsedOrders parse_documented_orders() const {
    const View view = make_view(game_.get_world(), player_id_);
    return parse_orders(text_, game_.get_rules().verbs, GameVocabulary(game_.get_rules(), view));
  }

  // Removes from `lines_` each command for which `should_remove` returns true. Others on its line are kept.
  void remove_commands(auto should_remove) {
    std::map<int, std::vector<std::string>> remaining_by_line;
    std::set<int> changed_lines;
    for (const Command& command : parse_commands(game_, player_id_, join(lines_, "\n")).commands) {
      if (should_remove(command)) {
        changed_lines.insert(command.line);
      } else {
        remaining_by_line[command.line].push_back(game_.get_rules().format_order({command}));
      }
    }
    for (const int line : changed_lines) lines_.at(line - 1) = join(remaining_by_line[line], "\n");
  }

  void add_error(Message error) {
    result_.remarks.push_back(std::move(error));
    needs_review_ = true;
  }

  // The last `ready` runs the turn, which would leave no time for a correction.
  void withhold_ready() {
    const std::string text = join(lines_, "\n");
    lines_ = split_lines(text) | std::ranges::to<TextLines>();
    remove_commands([&](const Command& command) {
      if (command.verb != "ready") return false;
      append_unique(result_.remarks, Message{"roster-ready-withheld"_msg});
      return true;
    });
  }

  // Blanks the pasted list in `lines_`, and returns it.
  std::optional<Roster> extract_roster(ListPurpose purpose) {
    const ParsedOrders parsed = parse_documented_orders();
    TextLines list_lines = lines_;
    for (const Command& command : parsed.commands) list_lines.at(command.line - 1).clear();
    bool has_enlist = false;
    for (const auto& [line, list_line] : std::views::zip(lines_, list_lines)) {
      if (!starts_with_enlist(line)) continue;
      has_enlist = true;
      list_line.clear();
    }
    Roster roster = parse_pasted_roster(join(list_lines, "\n"));
    if (!is_plausible_list(roster, has_enlist) || is_inside_prose(parsed, roster)) return std::nullopt;
    // In a running game, a typed line with points is more likely a mistaken order.
    if (purpose == ListPurpose::muster && roster.format == RosterFormat::plain_text &&
        (roster.stated_points != roster.get_points() || std::ranges::none_of(roster.units, has_unit_details)))
      return std::nullopt;
    first_index_ = static_cast<std::size_t>(roster.first_line - 1);
    for (std::size_t index = first_index_; std::cmp_less(index, roster.last_line); ++index) {
      if (!list_lines[index].empty()) lines_[index].clear();
    }
    return roster;
  }

  // A list that is evidently complete replaces the draft. A fragment adds to it.
  static bool replaces_draft(const Roster& roster, const std::vector<Order>& draft) {
    const auto repeated_count = std::ranges::count_if(draft, [&](const Order& line) {
      return std::ranges::any_of(roster.units, [&](const RosterUnit& unit) {
        return fold_case(line.subject).starts_with(fold_case(unit.name));
      });
    });
    const bool is_export = roster.format != RosterFormat::plain_text;
    if (roster.units.size() <= 2) return is_export && roster.stated_points;
    return is_export || roster.stated_points == roster.get_points() || repeated_count * 2 > std::ssize(draft);
  }

  // Merges into `units` each `enlist` of the same mail that names one of them, and blanks its line.
  void apply_corrections(std::vector<MappedUnit>& units) {
    remove_commands([&](const Command& command) {
      const auto unit = std::ranges::find(units, fold_case(command.subject),
                                          [](const MappedUnit& mapped) { return fold_case(mapped.command.subject); });
      if (command.verb != "enlist" || unit == units.end()) return false;
      unit->command.fields = merge_list_fields(unit->command.fields, command.fields, get_enlist_verb());
      std::erase_if(unit->assumed_keys, [&](const std::string& key) { return command.fields.find(key) != nullptr; });
      return true;
    });
  }

  void insert_units(const Roster& roster) {
    if (roster.units.size() > max_list_lines) reject_order("list-too-long"_msg, {{"most", max_list_lines}});
    const std::vector<Order>& draft = get_draft();
    const bool is_replacement = replaces_draft(roster, draft);
    const bool has_general = !is_replacement && std::ranges::any_of(draft, [](const Order& line) {
      return std::ranges::contains(line.get_list("traits"), "general");
    });
    std::vector<MappedUnit> units = map_roster_units(game_.get_campaign(), roster, !has_general);
    apply_corrections(units);

    // Each `enlist` takes a line of the list, so that the line numbers in the receipt stay those of the mail.
    std::vector<int> line_numbers =
        roster.units | std::views::transform(&RosterUnit::line) | std::ranges::to<std::vector>();
    for (const auto& [unit, line_number] : std::views::zip(units, line_numbers)) {
      std::string& line = lines_.at(line_number > 0 ? line_number - 1 : first_index_);
      line += (line.empty() ? "" : "\n") + format_command(unit.command, get_enlist_verb());
    }
    if (is_replacement && !draft.empty()) {
      std::string& line = lines_.at(first_index_);
      line.insert(0, line.empty() ? "cancel all" : "cancel all\n");
    }
    add_remarks(roster, units);
  }

  // The order names a force only if the list's title does.
  void insert_muster(const Roster& roster) {
    Order order = make_order("muster", "", make_muster_fields(roster));
    const View view = make_view(game_.get_world(), player_id_);
    const std::string& name_kind = game_.get_rules().get_order_rule("muster").verb.subject.kind;
    for (const std::string& name : game_.get_rules().name_providers.at(name_kind)(view)) {
      if (fold_case(roster.title).contains(fold_case(name)) && name.size() > order.subject.size()) order.subject = name;
    }
    std::string& line = lines_.at(first_index_);
    line += (line.empty() ? "" : "\n") + game_.get_rules().format_order(order);
  }

  void add_remarks(const Roster& roster, const std::vector<MappedUnit>& units) {
    result_.remarks.push_back({"roster-imported"_msg,
                               {{"title", roster.title},
                                {"count", roster.units.size()},
                                {"points", roster.get_points()},
                                {"matches_total", roster.stated_points == roster.get_points()}}});
    const std::string assumptions = format_assumptions(game_.get_campaign(), units);
    if (!assumptions.empty()) result_.remarks.push_back({"roster-assumptions"_msg, {{"lines", assumptions}}});
    // No text export gives wounds, and an `enlist` without them does not withhold `ready` either.
    needs_review_ = std::ranges::any_of(units, [](const MappedUnit& unit) {
      return std::ranges::any_of(unit.assumed_keys, [](const std::string& key) { return key != "wounds"; });
    });
  }

  const Verb& get_enlist_verb() const { return game_.get_rules().get_order_rule("enlist").verb; }

  const Game& game_;
  PlayerId player_id_;
  std::string_view text_;
  TextLines lines_;
  std::size_t first_index_ = 0;  // of the list in `lines_`
  bool needs_review_ = false;
  ExpandedList result_;
};

ListPurpose get_list_purpose(const Game& game, PlayerId player_id) {
  if (player_id == referee) return ListPurpose::none;
  if (is_army_list_pending(game.get_world().get_player(player_id).army)) return ListPurpose::first_list;
  return supports_muster(game.get_campaign()) ? ListPurpose::muster : ListPurpose::none;
}

// A JSON or XML file can be anything, such as a report that is being sent back.
bool is_list_attachment(const StoredAttachment& attachment) {
  const std::string name = fold_case(attachment.file_name);
  return name.ends_with(".ros") || name.ends_with(".rosz") || name.ends_with(".owb.json") ||
         (!attachment.is_image() &&
          (attachment.bytes.contains("<roster") || attachment.bytes.contains("\"selections\"")));
}

}  // namespace

std::optional<ExpandedList> expand_pasted_list(const Game& game, PlayerId player_id, std::string_view text) {
  const ListPurpose purpose = get_list_purpose(game, player_id);
  // Most mail has no list, and is not parsed for one.
  if (purpose == ListPurpose::none || (purpose == ListPurpose::muster && !mentions_points(text))) return std::nullopt;
  return ListExpander(game, player_id, text).expand(purpose, nullptr);
}

void expand_mailed_list(Store& store, const Game& game, PlayerId player_id, RowId mail_id, InboundContent& content) {
  const ListPurpose purpose = get_list_purpose(game, player_id);
  if (purpose == ListPurpose::none) return;
  const std::vector<StoredAttachment> attachments =
      content.skipped_attachments.empty() ? std::vector<StoredAttachment>() : load_attachments(store, mail_id);
  const auto attachment = std::ranges::find_if(attachments, is_list_attachment);
  std::optional<ExpandedList> list;
  if (attachment == attachments.end()) {
    list = expand_pasted_list(game, player_id, content.input_text);
  } else {
    list = ListExpander(game, player_id, content.input_text).expand(purpose, &*attachment);
    std::erase(content.skipped_attachments, attachment->file_name);
    if (content.read_error && content.read_error->key == "letter-only-attachment"_msg) content.read_error.reset();
  }
  if (!list) return;
  content.input_text = std::move(list->text);
  content.remarks.append_range(list->remarks);
}

}  // namespace fieldpost
