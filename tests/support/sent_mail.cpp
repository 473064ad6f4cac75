#include "support/sent_mail.hpp"

#include <mimetic/mimetic.h>

#include <algorithm>
#include <iterator>

#include "daemon/mime/ascii.hpp"

namespace fieldpost::test {
namespace {

std::string decode_escapes(std::string_view text, char escape_character) {
  std::string bytes;
  for (std::size_t index = 0; index < text.size(); ++index) {
    if (text[index] == escape_character) {
      bytes += static_cast<char>(std::stoi(std::string(text.substr(index + 1, 2)), nullptr, 16));
      index += 2;
    } else {
      bytes += text[index] == '_' ? ' ' : text[index];
    }
  }
  return bytes;
}

// mimetic does not decode encoded words (RFC 2047).
std::string decode_encoded_words(std::string_view value) {
  constexpr std::string_view prefix = "=?utf-8?Q?";
  std::string text;
  while (value.contains(prefix)) {
    const auto preceding_text = mail::slice_before(value, prefix);
    if (preceding_text.find_first_not_of(" \t") != std::string_view::npos) text += preceding_text;
    value = mail::slice_after(value, prefix);
    text += decode_escapes(mail::slice_before(value, "?="), '=');
    value = mail::slice_after(value, "?=");
  }
  return text += value;
}

std::string_view extract_bracketed_text(std::string_view text) {
  const auto start = text.rfind('<');
  return start == std::string_view::npos ? text : mail::slice_before(text.substr(start + 1), ">");
}

std::string decode_body(const mimetic::MimeEntity& entity) {
  const auto encoding = mail::to_lower_case(entity.header().contentTransferEncoding().mechanism());
  // mimetic's decoder mishandles CRLF.
  std::string body = entity.body();
  std::erase(body, '\r');
  std::string bytes;
  if (encoding == "base64") {
    mimetic::Base64::Decoder().process(body.begin(), body.end(), std::back_inserter(bytes));
  } else if (encoding == "quoted-printable") {
    mimetic::QP::Decoder().process(body.begin(), body.end(), std::back_inserter(bytes));
  } else {
    bytes = body;
  }
  return bytes;
}

void collect_parts(const mimetic::MimeEntity& entity, SentMail& mail) {
  const auto& header = entity.header();
  if (header.contentType().isMultipart()) {
    for (const auto* part : entity.body().parts()) collect_parts(*part, mail);
    return;
  }
  const auto type = std::string(header.contentType().type()) + '/' + header.contentType().subtype();
  if (!header.hasField("Content-Disposition")) {
    (type == "text/html" ? mail.html : mail.text) += decode_body(entity);
    return;
  }
  const auto& disposition = header.contentDisposition();
  mail.attachments.push_back(
      {disposition.param("filename") + decode_escapes(mail::slice_after(disposition.param("filename*"), "''"), '%'),
       type, decode_body(entity), std::string(extract_bracketed_text(header.field("Content-ID").value()))});
}

}  // namespace

SentMail::SentMail(std::string_view bytes) {
  const mimetic::MimeEntity entity(bytes.begin(), bytes.end());
  for (const auto& field : entity.header()) {
    headers.emplace_back(field.name(), decode_encoded_words(field.value()));
  }
  collect_parts(entity, *this);
}

std::string SentMail::get_header(std::string_view name) const {
  const auto found = std::ranges::find_if(
      headers, [&](const auto& field) { return mail::to_lower_case(field.first) == mail::to_lower_case(name); });
  return found == headers.end() ? "" : found->second;
}

std::string SentMail::get_address(std::string_view name) const {
  return std::string(extract_bracketed_text(get_header(name)));
}

bool SentMail::contains_text(std::string_view substring) const {
  return !std::ranges::search(text, substring, [](char actual, char expected) {
            return actual == expected || (actual == '\n' && expected == ' ');
          }).empty();
}

}  // namespace fieldpost::test
