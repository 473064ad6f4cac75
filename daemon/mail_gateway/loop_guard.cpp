#include "daemon/mail_gateway/loop_guard.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "base/text.hpp"
#include "daemon/games/command_parser.hpp"
#include "daemon/mime/address.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/store/rate_events.hpp"
#include "engine/turn/dice.hpp"

namespace fieldpost {
namespace {

// Limits on consecutive replies to mail without an accepted line. Mail that resembles an order is subject to the first
// limit only.
constexpr int max_replies_per_turn = 20;
constexpr int max_replies_per_day = 6;
constexpr int max_replies_to_same_text = 3;

constexpr int max_token_alerts = 3;
constexpr int max_inspected_lines = 100;

RateKey make_reply_key(const Game& game, const Contact& sender, ReplyLimit reply_limit) {
  return {game.get_id(), sender.player_id,
          std::format("{} {}", format_enum(reply_limit), mail::get_address_key(sender.address)),
          game.get_world().public_state.turn};
}

RateKey make_token_alert_key(const Game& game, PlayerId player_id) {
  return {game.get_id(), player_id, "token-alert", game.get_world().public_state.turn};
}

// Returns a digest of the unparsed text of a mail. It ignores punctuation, lines copied from our own mail, and words
// with digits, such as ticket numbers and times.
std::string make_text_digest(const LineResults& line_results, const InboundContent& content) {
  std::vector<std::string> words = content.skipped_attachments;
  if (content.read_error) words.push_back(content.read_error->key);
  // An answer to a proposal is not among the skipped lines, but its result is a remark or a rejection.
  for (const Message& remark : line_results.remarks) words.push_back(remark.key);
  for (const Diagnostic& diagnostic : line_results.rejected | std::views::take(max_inspected_lines))
    words.push_back(diagnostic.text);
  for (const SkippedLine& line : line_results.skipped | std::views::take(max_inspected_lines)) {
    if (line.is_echoed) continue;
    for (const auto range : fold_case(line.text) | std::views::split(' ')) {
      std::string word(std::from_range, range);
      std::erase_if(word, [](char byte) { return mail::is_graphic(byte) && !mail::is_alphanumeric(byte); });
      if (!word.empty() && !std::ranges::any_of(word, mail::is_digit)) words.push_back(std::move(word));
    }
  }
  return compute_commitment(join(words, " "));
}

}  // namespace

bool try_acquire_reply(UnitOfWork& unit_of_work, const Game& game, const Contact& sender, ReplyLimit reply_limit,
                       const LineResults& line_results, const InboundContent& content) {
  if (!line_results.accepted.empty()) {
    for (const ReplyLimit cleared_limit : {ReplyLimit::token, ReplyLimit::tokenless})
      clear_rate_events(unit_of_work.store, make_reply_key(game, sender, cleared_limit));
    clear_rate_events(unit_of_work.store, make_token_alert_key(game, sender.player_id));
    return true;
  }
  const RateKey key = make_reply_key(game, sender, reply_limit);
  const std::vector<RateEvent> replies = list_rate_events(unit_of_work.store, key);
  if (std::ssize(replies) >= max_replies_per_turn) return false;
  const std::string digest = make_text_digest(line_results, content);
  const auto is_recent = [&](const RateEvent& reply) {
    return reply.time > unit_of_work.get_time() - std::chrono::days(1);
  };
  const bool is_probable_loop = std::ranges::count(replies, digest, &RateEvent::label) >= max_replies_to_same_text ||
                                std::ranges::count_if(replies, is_recent) >= max_replies_per_day;
  if (is_probable_loop && line_results.rejected.empty() && content.remarks.empty() &&
      !parse_commands(game, sender.player_id, content.input_text).has_errors()) {
    return false;
  }
  add_rate_event(unit_of_work.store, key, {unit_of_work.get_time(), digest});
  return true;
}

bool try_acquire_token_alert(UnitOfWork& unit_of_work, const Game& game, PlayerId player_id) {
  const RateKey key = make_token_alert_key(game, player_id);
  if (std::ssize(list_rate_events(unit_of_work.store, key)) >= max_token_alerts) return false;
  add_rate_event(unit_of_work.store, key, {unit_of_work.get_time(), ""});
  return true;
}

}  // namespace fieldpost
