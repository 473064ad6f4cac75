// GMime encodes the bodies. The headers and the fixed MIME structure are written here, because building GMime objects
// would dominate the time to generate a turn's mail.

#include "daemon/mime/message_writer.hpp"

#include <chrono>
#include <format>

#include <stdexcept>

#include "daemon/mime/address.hpp"
#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"
#include "daemon/mime/message_parser.hpp"

namespace fieldpost::mail {
namespace {

constexpr std::size_t max_name_bytes = 200;
constexpr std::size_t max_subject_bytes = 4'000;
constexpr std::size_t max_id_bytes = 900;
constexpr std::size_t header_text_width = 66;

// Returns whether `text` can be put in a header without encoding.
bool is_plain_text(std::string_view text) {
  return !text.contains("=?") && std::ranges::all_of(text, [](char c) { return c == ' ' || is_graphic(c); });
}

bool is_token(std::string_view text, std::string_view punctuation) {
  return !text.empty() && text.size() <= max_id_bytes && std::ranges::all_of(text, [&](char c) {
    return is_alphanumeric(c) || punctuation.find(c) != std::string_view::npos;
  });
}

bool is_message_id(std::string_view id) { return is_token(id, "!#$%&'*+-/=?^_`{|}~.@[]") && !id.contains("=?"); }

std::string escape_byte(char prefix, char byte) {
  return std::format("{}{:02X}", prefix, static_cast<unsigned char>(byte));
}

// Returns `text` as RFC 2047 encoded words. Each has at most 75 characters, and does not split a code point.
std::string encode_words(std::string_view text) {
  constexpr std::size_t max_word_length = 40;
  std::string encoded_text = "=?utf-8?Q?";
  auto word_start = encoded_text.size();
  for (const char c : text) {
    const bool continues_character = (static_cast<unsigned char>(c) & 0xC0U) == 0x80U;
    if (!continues_character && encoded_text.size() - word_start >= max_word_length) {
      encoded_text += "?=\r\n =?utf-8?Q?";
      word_start = encoded_text.size();
    }
    encoded_text += is_alphanumeric(c) ? std::string(1, c) : c == ' ' ? "_" : escape_byte('=', c);
  }
  return encoded_text += "?=";
}

std::string format_subject(std::string_view subject) {
  const auto text = to_single_line(subject, max_subject_bytes);
  if (!is_plain_text(text)) return encode_words(text);
  std::string folded_text;
  std::size_t width = 0;
  for (std::string_view remaining_text = text; !remaining_text.empty();
       remaining_text = slice_after(remaining_text, " ")) {
    const auto word = slice_before(remaining_text, " ");
    if (word.size() > header_text_width) return encode_words(text);
    const bool fits_line = width + word.size() <= header_text_width;
    if (!folded_text.empty()) folded_text += fits_line ? " " : "\r\n ";
    width = (fits_line ? width : 0) + word.size() + 1;
    folded_text += word;
  }
  return folded_text;
}

bool is_quotable(std::string_view text) { return is_plain_text(text) && !contains_any(text, {"\"", "\\"}); }

std::string format_mailbox(std::string_view name, const std::string& address) {
  if (!is_valid_address(address)) throw std::invalid_argument("address is not a valid bare address");
  const auto text = to_single_line(name, max_name_bytes);
  if (text.empty()) return address;
  if (is_quotable(text)) return std::format("\"{}\" <{}>", text, address);
  return std::format("{}\r\n <{}>", encode_words(text), address);
}

// Returns the header parameter `key` with the value `name`. Uses RFC 2231 encoding if `name` cannot be quoted.
std::string format_file_name_parameter(std::string_view key, std::string_view name) {
  const auto text = to_single_line(name, max_name_bytes);
  if (is_quotable(text)) return std::format(";\r\n {}=\"{}\"", key, text);
  auto parameter = std::format(";\r\n {}*=utf-8''", key);
  for (const char c : text) {
    parameter += is_alphanumeric(c) || c == '.' ? std::string(1, c) : escape_byte('%', c);
  }
  return parameter;
}

std::string format_headers(const Draft& draft) {
  if (!is_message_id(draft.message_id)) throw std::invalid_argument("draft.message_id is not a valid Message-ID");
  std::string headers;
  const auto add_header = [&](std::string_view name, std::string_view value) {
    headers.append(name).append(": ").append(value).append("\r\n");
  };
  add_header("From", format_mailbox(draft.from_name, draft.from));
  add_header("To", format_mailbox(draft.to_name, draft.to));
  if (!draft.reply_to.empty()) add_header("Reply-To", format_mailbox(draft.from_name, draft.reply_to));
  add_header("Subject", format_subject(draft.subject));
  add_header("Date",
             std::format("{:%a, %d %b %Y %H:%M:%S} +0000", std::chrono::sys_seconds(std::chrono::seconds(draft.date))));
  add_header("Message-ID", '<' + draft.message_id + '>');
  if (is_message_id(draft.in_reply_to)) {
    add_header("In-Reply-To", '<' + draft.in_reply_to + '>');
    add_header("References", '<' + draft.in_reply_to + '>');
  }
  add_header("Auto-Submitted", draft.in_reply_to.empty() ? "auto-generated" : "auto-replied");
  // Not "All", which would also suppress Exchange's bounces.
  add_header("X-Auto-Response-Suppress", "OOF, AutoReply, RN, NRN");
  add_header("X-Fieldpost-Kind", format_subject(draft.kind));
  add_header("MIME-Version", "1.0");
  return headers;
}

std::string format_text_entity(std::string_view subtype, std::string_view text) {
  return std::format(
      "Content-Type: text/{}; charset=utf-8\r\n"
      "Content-Transfer-Encoding: quoted-printable\r\n\r\n{}",
      subtype, encode_quoted_printable(convert_to_crlf(text)));
}

std::string format_file_entity(const Attachment& file, bool is_inline) {
  std::string type = is_token(file.content_type, "/.+-;= ") ? file.content_type : "application/octet-stream";
  if (type.starts_with("text/") && !type.contains("charset")) type += "; charset=utf-8";
  return std::format(
      "Content-Type: {}{}\r\nContent-Disposition: {}{}\r\n{}"
      "Content-Transfer-Encoding: base64\r\n\r\n{}",
      type, format_file_name_parameter("name", file.name), is_inline ? "inline" : "attachment",
      format_file_name_parameter("filename", file.name), is_inline ? "Content-ID: <" + file.content_id + ">\r\n" : "",
      encode_base64_lines(file.bytes));
}

// Returns a multipart entity of `subtype` that contains `entities`, or the only entity if there is just one. Neither
// transfer encoding can produce "=_", so no content can contain the boundary.
std::string format_multipart_entity(std::string_view subtype, std::vector<std::string> entities) {
  if (entities.size() == 1) return std::move(entities.front());
  auto output = std::format("Content-Type: multipart/{0}; {1}boundary=\"=_{0}\"\r\n", subtype,
                            subtype == "related" ? "type=\"text/html\"; " : "");
  for (const auto& entity : entities) {
    output.append("\r\n--=_").append(subtype).append("\r\n").append(entity);
  }
  output.append("\r\n--=_").append(subtype).append("--\r\n");
  return output;
}

}  // namespace

std::string compose_message(const Draft& draft) {
  std::vector<std::string> mixed_entities(1);
  std::vector<std::string> related_entities(1);
  for (const auto& file : draft.attachments) {
    const bool is_inline = !draft.html.empty() && is_message_id(file.content_id);
    (is_inline ? related_entities : mixed_entities).push_back(format_file_entity(file, is_inline));
  }
  std::vector<std::string> alternatives;
  alternatives.push_back(format_text_entity("plain", draft.text));
  if (!draft.html.empty()) {
    related_entities.front() = format_text_entity("html", draft.html);
    alternatives.push_back(format_multipart_entity("related", std::move(related_entities)));
  }
  mixed_entities.front() = format_multipart_entity("alternative", std::move(alternatives));
  return format_headers(draft) + format_multipart_entity("mixed", std::move(mixed_entities));
}

}  // namespace fieldpost::mail
