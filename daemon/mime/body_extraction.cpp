#include "daemon/mime/body_extraction.hpp"

#include <utility>

#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"
#include "daemon/mime/html_text.hpp"
#include "daemon/mime/image_type.hpp"
#include "daemon/mime/plain_text.hpp"
#include "daemon/mime/quote_removal.hpp"
#include "daemon/mime/smime.hpp"
#include "daemon/mime/tnef.hpp"
#include "parser/orders.hpp"

namespace fieldpost::mail {
namespace {

// Markup and quoted reports do not count toward `max_text_bytes`, but are limited too.
constexpr std::size_t max_source_bytes = 4 * max_text_bytes;
constexpr int max_wrapper_count = 4;
constexpr std::size_t max_skipped_attachments = 20;

[[noreturn]] void reject_mail(Message cause) { throw ValidationError(Diagnostic{std::move(cause)}); }

[[noreturn]] void reject_too_long() {
  reject_mail({"letter-too-much-text"_msg, {{"megabytes", max_text_bytes / 1'000'000}}});
}

std::string get_extension(const Part& part) {
  const auto dot_index = part.file_name.rfind('.');
  return dot_index == std::string::npos ? "" : to_lower_case(part.file_name.substr(dot_index + 1));
}

// Replaces winmail.dat and opaque signatures with their contents.
void unwrap_part(Part& part, int remaining_depth, int& remaining_wrappers) {
  const bool is_winmail = part.type.ends_with("ms-tnef") || to_lower_case(part.file_name) == "winmail.dat";
  const bool is_smime = part.type.ends_with("pkcs7-mime") || get_extension(part) == "p7m";
  if ((is_winmail || is_smime) && --remaining_wrappers < 0) reject_mail(make_too_complex_message());
  if (part.type == "multipart/encrypted") reject_mail({"letter-encrypted"_msg});
  if (is_smime) {
    const auto content = extract_signed_content(part.content);
    if (!content) reject_mail({"letter-encrypted"_msg});
    auto inner_message = parse_message(*content, remaining_depth);
    if (!inner_message) reject_mail(make_too_complex_message());
    part = std::move(*inner_message);
    unwrap_part(part, remaining_depth - 1, remaining_wrappers);
    return;
  }
  if (is_winmail) {
    auto parts = unpack_winmail(part.content);
    part = parts ? Part{.type = "multipart/winmail", .parts = std::move(*parts)}
                 : Part{.type = part.type, .file_name = "winmail.dat", .is_attachment = true};
  }
  for (auto& child : part.parts) unwrap_part(child, remaining_depth - 1, remaining_wrappers);
}

bool has_content_of_type(const Part& part, std::string_view type) {
  return (part.type == type && !part.is_attachment && part.content.find_first_not_of(" \r\n") != std::string::npos) ||
         std::ranges::any_of(part.parts, [&](const Part& child) { return has_content_of_type(child, type); });
}

bool may_contain_orders(const Part& file) {
  const auto extension = get_extension(file);
  if (is_one_of(extension, {"txt", "text", "yaml", "yml"})) return true;
  if (is_one_of(extension, {"json", "html", "htm", "ics", "vcf", "asc", "sig", "eml", "csv", "log"})) {
    return false;
  }
  return file.type == "text/plain" || file.type.ends_with("yaml");
}

// Returns whether `file` is of a type that mail clients add, which is not reported to the sender.
bool is_automatic_attachment(const Part& file) {
  return (file.type.starts_with("image/") && file.has_header("content-id")) ||
         contains_any(file.type, {"signature", "pgp-keys", "vcard"});
}

// The leaf parts of a message, by purpose.
struct LeafParts {
  std::vector<const Part*> body;
  std::vector<const Part*> files;
};

void classify_parts(const Part& part, std::string_view preferred_type, LeafParts& leaves) {
  if (part.type == "multipart/alternative" && !part.parts.empty()) {
    auto best_alternative = std::ranges::find_if(
        part.parts, [&](const Part& alternative) { return has_content_of_type(alternative, preferred_type); });
    if (best_alternative == part.parts.end()) best_alternative = part.parts.begin();
    classify_parts(*best_alternative, preferred_type, leaves);
    // Apple Mail puts attachments inside one alternative.
    for (const auto& other_alternative : part.parts) {
      LeafParts other_leaves;
      if (&other_alternative != &*best_alternative) classify_parts(other_alternative, "", other_leaves);
      std::ranges::copy_if(other_leaves.files, std::back_inserter(leaves.files),
                           [](const Part* file) { return !file->file_name.empty(); });
    }
  } else if (part.type.starts_with("multipart/")) {
    // The body in winmail.dat duplicates the one outside it.
    const bool is_duplicate =
        part.type == "multipart/winmail" &&
        std::ranges::any_of(leaves.body, [](const Part* leaf) { return has_content_of_type(*leaf, leaf->type); });
    for (const auto& child : part.parts) {
      if (!is_duplicate || child.is_attachment) classify_parts(child, preferred_type, leaves);
    }
  } else {
    const bool is_inline = !part.is_attachment && (part.file_name.empty() || leaves.body.empty());
    // Exchange turns whatever follows an inline attachment into ATT00001.txt.
    const bool is_continuation = part.file_name.starts_with("ATT0");
    const bool is_text = is_one_of(part.type, {"text/plain", "text/html"});
    (is_text && (is_inline || is_continuation) ? leaves.body : leaves.files).push_back(&part);
  }
}

std::string decode_text(const Part& part) { return to_utf8(part.content, part.get_parameter("charset")); }

std::size_t count_bytes(const std::vector<const Part*>& parts) {
  std::size_t byte_count = 0;
  for (const Part* part : parts) byte_count += part->content.size();
  return byte_count;
}

// Returns the normalized text of the parts in `body`, and sets `struck_text` to the struck-through text of its HTML.
// Returns nullopt if `body` is too large or its HTML cannot be parsed.
std::optional<std::string> extract_body_text(const std::vector<const Part*>& body, std::string& struck_text) {
  if (count_bytes(body) > max_source_bytes) return {};
  std::string text;
  std::string html;  // one document, because a quotation may span several parts
  std::size_t html_offset = 0;
  for (const Part* part : body) {
    if (part->type == "text/html") {
      if (html.empty()) html_offset = text.size();
      html += decode_text(*part);
    } else if (part->get_parameter("format") == "flowed") {
      text += decode_flowed_text(decode_text(*part), part->get_parameter("delsp") == "yes") + '\n';
    } else {
      text += decode_text(*part) + '\n';
    }
  }
  if (!html.empty()) {
    const auto rendered_text = convert_html_to_text(html, &struck_text);
    if (!rendered_text) return {};
    text.insert(html_offset, *rendered_text);
  }
  return normalize_text(text);
}

// Returns the reply in `message`, and sets `leaves` and `struck_text`. HTML is preferred, because its lines are not
// wrapped or double-spaced in transit.
Reply read_reply(const Part& message, LeafParts& leaves, std::string& struck_text) {
  for (const std::string_view preferred_type : {"text/html", "text/plain"}) {
    const auto previous_body = std::exchange(leaves, {}).body;
    classify_parts(message, preferred_type, leaves);
    if (!previous_body.empty() && previous_body == leaves.body) break;
    const auto text = extract_body_text(leaves.body, struck_text);
    if (!text) continue;
    auto reply = split_reply(strip_pgp_armour(*text));
    if (reply.input_text.contains("-----BEGIN PGP MESSAGE-----")) reject_mail({"letter-encrypted"_msg});
    return reply;
  }
  if (count_bytes(leaves.body) > max_source_bytes) reject_too_long();
  reject_mail(make_too_complex_message());
}

// Returns the normalized text of `file`, or nullopt if it is not a text file that may contain orders.
std::optional<std::string> read_attached_orders(const Part& file) {
  if (!may_contain_orders(file)) return {};
  if (file.content.size() > max_source_bytes) reject_too_long();
  const auto decoded_text = decode_text(file);
  if (decoded_text.find('\0') != std::string::npos || decoded_text.starts_with("{\\rtf")) return {};
  auto text = normalize_text(decoded_text);
  text.erase(text.find_last_not_of(" \t\n") + 1);
  return text;
}

// Returns the images and data files among `parts`, without the maps of fieldpost's own mail, which a reply may quote.
std::vector<InboundFile> collect_files(const std::vector<const Part*>& parts) {
  std::vector<InboundFile> files;
  std::size_t total_bytes = 0;
  for (const Part* part : parts) {
    const std::string_view image_type = detect_image_type(part->content);
    const bool is_map = part->get_header("content-id").contains("@fieldpost") ||
                        (part->file_name.contains("-turn-") && part->file_name.ends_with("-map.png"));
    const bool is_data_file = is_one_of(get_extension(*part), {"ros", "rosz", "json", "xml"});
    if (is_map || (image_type.empty() && !is_data_file) || files.size() == max_file_count ||
        total_bytes + part->content.size() > max_total_file_bytes) {
      continue;
    }
    total_bytes += part->content.size();
    files.push_back({to_single_line(part->file_name.empty() ? part->type : part->file_name), std::string(image_type),
                     part->has_header("content-id") && !part->is_attachment, part->content});
  }
  return files;
}

void populate_body(const Part& message, InboundMail& mail) {
  LeafParts leaves;
  std::string struck_text;
  auto [input_text, is_history_removed, history, signature] = read_reply(message, leaves, struck_text);
  mail.omitted = {.history = std::move(history),
                  .signature = std::move(signature),
                  .struck = normalize_text(struck_text.substr(0, max_text_bytes))};
  mail.files = collect_files(leaves.files);
  for (const Part* file : leaves.files) {
    if (input_text.size() > max_text_bytes) break;
    if (const auto orders = read_attached_orders(*file)) {
      if (!input_text.empty() && !orders->empty()) input_text += "\n\n";
      input_text += *orders;
    } else if (!is_automatic_attachment(*file) && mail.skipped_attachments.size() < max_skipped_attachments) {
      mail.skipped_attachments.push_back(to_single_line(file->file_name.empty() ? file->type : file->file_name));
    }
  }
  if (input_text.size() > max_text_bytes) reject_too_long();
  if (input_text.empty()) {
    if (!mail.skipped_attachments.empty()) {
      reject_mail({"letter-only-attachment"_msg, {{"name", mail.skipped_attachments.front()}}});
    }
    if (is_history_removed) reject_mail({"letter-only-history"_msg});
    if (message.parts.empty() && !message.type.starts_with("text/")) {
      reject_mail({"letter-damaged"_msg});
    }
  }
  mail.input_text = std::move(input_text);
}

}  // namespace

Message make_too_complex_message() { return {"letter-too-intricate"_msg}; }

void read_body(Part message, InboundMail& mail) {
  try {
    int remaining_wrappers = max_wrapper_count;
    unwrap_part(message, max_nesting_depth, remaining_wrappers);
    populate_body(message, mail);
  } catch (const ValidationError& validation_error) {
    mail.read_error = validation_error.diagnostics.front().cause;
  }
}

}  // namespace fieldpost::mail
