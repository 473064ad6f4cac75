#include "daemon/mail_gateway/omitted_text.hpp"

#include <array>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/mime/ascii.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t max_listed_line_count = 10;
constexpr std::size_t max_listed_line_length = 120;

// Returns the first word of `line` in lower case, without any bullet or list number.
std::string get_first_word(std::string_view line) {
  const auto* start = std::ranges::find_if(line, mail::is_letter);
  return mail::to_lower_case({start, std::find_if_not(start, line.end(), mail::is_letter)});
}

bool starts_with_verb(const Game& game, PlayerId player_id, std::string_view line) {
  if (player_id == referee) return starts_with_command(game, line);
  const std::string word = get_first_word(line);
  return std::ranges::any_of(game.get_rules().verbs,
                             [&](const Verb& verb) { return mail::slice_before(verb.name, "-") == word; });
}

// The referee's lines are classified by their first word only. Whether a line parses would reveal to a playing referee
// which secret names exist.
std::set<int> find_command_lines(const Game& game, PlayerId player_id, std::string_view text) {
  std::set<int> line_numbers;
  if (player_id == referee) {
    int line_number = 0;
    for (const std::string_view line : split_lines(text)) {
      ++line_number;
      if (starts_with_command(game, trim(line))) line_numbers.insert(line_number);
    }
  } else {
    for (const Command& command : parse_commands(game, player_id, text).commands) line_numbers.insert(command.line);
  }
  return line_numbers;
}

// Inserts a blank line above each subject or heading of our own mail in `input_text`. That ends a `tell` above it, even
// if the client put nothing recognisable between the two.
void separate_own_mail(const Game& game, PlayerId player_id, std::string& input_text) {
  const std::string& game_name = game.row.name;
  const std::string recipient_name =
      player_id == referee ? "" : game.get_world().public_state.get_player_name(player_id);
  const std::array headings{"[" + game_name + "] ", game_name + ", for " + recipient_name,
                            game_name + " · " + recipient_name};
  std::string separated_text;
  for (const std::string_view line : split_lines(input_text)) {
    if (!separated_text.empty()) {
      const bool is_heading = std::ranges::any_of(headings, [&](const auto& text) { return line.contains(text); });
      separated_text += is_heading ? "\n\n" : "\n";
    }
    separated_text += line;
  }
  input_text = std::move(separated_text);
}

void add_remark(InboundContent& content, const MessageKey& key, std::span<const std::string> lines) {
  if (lines.empty()) return;
  std::string listing;
  for (const std::string& line : lines.first(std::min(lines.size(), max_listed_line_count)))
    listing.append("\n").append(echo_mark).append(" ") += truncate_text(line, max_listed_line_length);
  const bool has_more = lines.size() > max_listed_line_count;
  content.remarks.push_back({key, {{"lines", listing}, {"has_more", has_more}}});
}

// Blanks each `ready` in `content.input_text`, as a rejected order also withholds it. Otherwise the turn could run
// before the player has read that an order was not executed.
void withhold_ready(const Game& game, PlayerId player_id, InboundContent& content) {
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(content.input_text)) lines.emplace_back(line);
  bool is_withheld = false;
  for (const Command& command : parse_commands(game, player_id, content.input_text).commands) {
    if (command.verb != "ready" || get_first_word(lines.at(command.line - 1)) != "ready") continue;
    lines[command.line - 1].clear();
    is_withheld = true;
  }
  if (!is_withheld) return;
  content.input_text = join(lines, "\n");
  content.remarks.push_back({"omitted-ready-withheld"_msg});
}

// Returns whether the first `max_listed_line_count` of `lines` include an order that is in neither `earlier_texts` nor
// `input_text`.
bool has_new_order(std::span<const std::string> lines, std::span<const mail::EarlierText> earlier_texts,
                   std::string_view input_text) {
  if (lines.empty()) return false;
  std::string sent_text = fold_case(input_text);
  for (const mail::EarlierText& earlier_text : earlier_texts) sent_text.append(" ") += fold_case(earlier_text.text);
  return std::ranges::any_of(lines.first(std::min(lines.size(), max_listed_line_count)), [&](const std::string& line) {
    return !sent_text.contains(fold_case(line.substr(0, max_listed_line_length)));
  });
}

}  // namespace

std::vector<std::string> find_order_like_lines(const Game& game, PlayerId player_id, std::string_view text,
                                               bool is_boilerplate) {
  const std::vector<std::string_view> lines = split_lines(text);
  std::set<int> candidates;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    if (is_boilerplate && mail::is_one_of(get_first_word(lines[index]), {"ask", "help"})) continue;
    if (starts_with_verb(game, player_id, trim(lines[index]))) candidates.insert(static_cast<int>(index) + 1);
  }
  // Our own mail marks every line that starts with a verb, so most quotations need no parsing.
  if (!candidates.empty() && player_id != referee) {
    const ParsedOrders parsed_orders = parse_commands(game, player_id, text);
    std::set<int> order_lines;
    for (const Command& command : parsed_orders.commands) order_lines.insert(command.line);
    for (const Diagnostic& diagnostic : parsed_orders.diagnostics) order_lines.insert(diagnostic.line);
    // Line 0 means that the whole text exceeds a limit of the parser.
    if (!order_lines.contains(0))
      std::erase_if(candidates, [&](int line_number) { return !order_lines.contains(line_number); });
  }
  std::vector<std::string> order_like_lines;
  for (const int line_number : candidates) order_like_lines.emplace_back(trim(lines[line_number - 1]));
  return order_like_lines;
}

void process_omitted_text(const Game& game, PlayerId player_id, std::span<const mail::EarlierText> earlier_texts,
                          InboundContent& content) {
  mail::Reply reply = mail::strip_repeated_history(content.input_text, earlier_texts, [&](std::string_view text) {
    return find_command_lines(game, player_id, text);
  });
  content.input_text = std::move(reply.input_text);
  separate_own_mail(game, player_id, content.input_text);
  const auto history_orders =
      find_order_like_lines(game, player_id, reply.history + std::exchange(content.omitted_history, {}), false);
  const auto signature_orders =
      find_order_like_lines(game, player_id, std::exchange(content.omitted_signature, {}), true);
  add_remark(content, "omitted-history"_msg, history_orders);
  add_remark(content, "omitted-signature"_msg, signature_orders);
  add_remark(content, "omitted-struck"_msg,
             find_order_like_lines(game, player_id, std::exchange(content.omitted_struck, {}), false));
  if (player_id != referee && (has_new_order(history_orders, earlier_texts, content.input_text) ||
                               has_new_order(signature_orders, earlier_texts, content.input_text))) {
    withhold_ready(game, player_id, content);
  }
}

}  // namespace fieldpost
