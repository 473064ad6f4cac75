#include "daemon/transport/imap_response.hpp"

#include <ctime>

#include "daemon/mime/ascii.hpp"
#include "daemon/mime/inbound_mail.hpp"
#include "daemon/transport/account.hpp"

namespace fieldpost::mail::imap {
namespace {

constexpr std::size_t max_line_bytes = 8'000'000;  // a SEARCH that finds a million messages
constexpr std::size_t max_literal_bytes = max_mail_bytes + 1'000'000;

[[noreturn]] void reject_response() {
  throw MailError(
      "The IMAP server's answer is too large or too deeply nested to be real. Check inbox.url in "
      "fieldpost.yaml.");
}

std::string_view take_word(std::string_view& remaining) {
  const auto word = slice_before(remaining, " ");
  remaining = slice_after(remaining, " ");
  return word;
}

// Consumes the response up to its items, which stay in `remaining`. A status response has no items, so nothing in its
// text is a literal or a list.
Response take_response_head(std::string_view& remaining) {
  Response response;
  response.tag = take_word(remaining);
  if (response.tag != "+") {
    response.count = parse_leading_number(remaining);
    if (response.count) take_word(remaining);
    response.name = to_lower_case(take_word(remaining));
  }
  if (response.tag != "*" || is_one_of(response.name, {"ok", "no", "bad", "bye", "preauth"})) {
    response.text = remaining;
    remaining = {};
  }
  return response;
}

std::string take_quoted(std::string_view& remaining) {
  std::string text;
  std::size_t index = 1;
  for (; index < remaining.size() && remaining[index] != '"'; ++index) {
    if (remaining[index] == '\\' && index + 1 < remaining.size()) ++index;
    text += remaining[index];
  }
  remaining.remove_prefix(std::min(index + 1, remaining.size()));
  return text;
}

// Returns the size if all of `text` has the form "{123}".
std::optional<std::uint64_t> parse_literal_size(std::string_view text) {
  if (text.size() < 3 || text.front() != '{' || text.back() != '}') return {};
  const auto digits = text.substr(1, text.size() - 2);
  if (!std::ranges::all_of(digits, is_digit)) return {};
  return parse_leading_number(digits).value_or(UINT64_MAX);
}

Item take_atom_or_literal(std::string_view& remaining) {
  const auto atom = remaining.substr(0, remaining.find_first_of(" ()\r\n", 1));
  remaining.remove_prefix(atom.size());
  const auto size = parse_literal_size(atom);
  if (!size || !starts_with_any(remaining, {"\r\n", "\n"})) return {Item::Kind::atom, std::string(atom)};
  remaining = slice_after(remaining, "\n");
  const auto bytes = remaining.substr(0, *size);
  remaining.remove_prefix(bytes.size());
  return {Item::Kind::string, std::string(bytes)};
}

std::vector<Item> take_items(std::string_view& remaining, int depth) {
  if (depth > max_nesting_depth) reject_response();
  std::vector<Item> items;
  while (!remaining.empty()) {
    const char first_byte = remaining.front();
    if (first_byte == '"') {
      items.push_back({Item::Kind::string, take_quoted(remaining)});
    } else if (first_byte != ' ' && first_byte != '(' && first_byte != ')') {
      items.push_back(take_atom_or_literal(remaining));
    } else {
      remaining.remove_prefix(1);
      if (first_byte == ')') break;
      if (first_byte == '(') items.push_back({Item::Kind::list, "", take_items(remaining, depth + 1)});
    }
  }
  return items;
}

// Parses "17-Jul-1996 02:44:25 -0700". Month names are always those of the C locale.
std::optional<std::int64_t> parse_internal_date(const std::string& text) {
  static const locale_t c_locale = newlocale(LC_ALL_MASK, "C", nullptr);
  std::tm fields{};
  if (strptime_l(text.c_str(), " %d-%b-%Y %H:%M:%S %z", &fields, c_locale) == nullptr) return {};
  const auto offset = fields.tm_gmtoff;
  return timegm(&fields) - offset;
}

}  // namespace

void ResponseReader::append_bytes(std::string_view bytes) {
  buffer_.erase(0, response_start_);
  line_start_ -= response_start_;
  search_offset_ -= response_start_;
  response_start_ = 0;
  buffer_ += bytes;
}

std::optional<Response> ResponseReader::read_response() {
  const std::string_view buffer = buffer_;
  while (search_offset_ < buffer.size()) {
    const auto end = buffer.find('\n', search_offset_);
    search_offset_ = std::min(end, buffer.size());
    if (search_offset_ - response_start_ - literal_bytes_ > max_line_bytes) reject_response();
    if (end == std::string_view::npos) break;

    const auto content_end = end > line_start_ && buffer[end - 1] == '\r' ? end - 1 : end;
    const auto line = buffer.substr(line_start_, content_end - line_start_);
    auto remaining = buffer.substr(response_start_, content_end - response_start_);
    const auto size = parse_literal_size(line.substr(std::min(line.rfind('{'), line.size())));
    auto head = line;
    if (size && line_start_ == response_start_) take_response_head(head);
    line_start_ = search_offset_ = end + 1;
    if (size && !head.empty()) {
      if (*size > max_literal_bytes - literal_bytes_) reject_response();
      literal_bytes_ += *size;
      line_start_ = search_offset_ += *size;
      continue;
    }
    response_start_ = line_start_;
    literal_bytes_ = 0;
    auto response = take_response_head(remaining);
    response.items = take_items(remaining, 0);
    return response;
  }
  return {};
}

std::string quote_string(std::string_view text) {
  std::string quoted_text = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\') quoted_text += '\\';
    quoted_text += c;
  }
  return quoted_text += '"';
}

std::optional<FetchedMessage> parse_fetch_response(Response response) {
  if (response.name != "fetch" || response.items.empty()) return {};
  auto& items = response.items.front().items;
  FetchedMessage message;
  for (std::size_t index = 0; index + 1 < items.size(); index += 2) {
    const auto key = to_lower_case(items[index].text);
    auto& value = items[index + 1];
    if (key == "uid") message.uid = parse_leading_number(value.text).value_or(0);
    if (key == "rfc822.size") message.size = parse_leading_number(value.text).value_or(0);
    if (key == "internaldate") message.time = parse_internal_date(value.text);
    // An envelope's third field lists the authors, each as (name route mailbox host).
    if (key == "envelope" && value.items.size() > 2 && !value.items[2].items.empty()) {
      const auto& author = value.items[2].items.front().items;
      if (author.size() == 4) message.sender = author[2].text + '@' + author[3].text;
    }
    if (key.starts_with("body[") && value.kind == Item::Kind::string) {
      message.body = std::move(value.text);
    }
  }
  if (message.uid == 0) return {};
  return message;
}

std::optional<std::string> get_junk_mailbox(const Response& response) {
  if (response.name != "list" || response.items.size() < 3) return {};
  bool has_junk_flag = false;
  for (const auto& item : response.items[0].items) {
    const auto flag = to_lower_case(item.text);
    if (is_one_of(flag, {"\\noselect", "\\nonexistent"})) return {};
    has_junk_flag = has_junk_flag || flag == "\\junk";
  }
  const auto& name = response.items[2].text;
  if (contains_any(name, {"\r", "\n"})) return {};
  const auto path = to_lower_case(name);
  const auto leaf_name =
      starts_with_any(path, {"inbox", "[gmail]", "[google mail]"}) ? slice_after(path, response.items[1].text) : path;
  if (has_junk_flag || is_one_of(leaf_name, {"junk", "spam", "junk e-mail", "junk email", "junk mail", "bulk",
                                             "bulk mail", "spamverdacht"})) {
    return name;
  }
  return {};
}

}  // namespace fieldpost::mail::imap
