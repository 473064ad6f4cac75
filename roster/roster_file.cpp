#include "roster/roster_file.hpp"

#include <algorithm>
#include <string>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/zip_archive.hpp"
#include "roster/battlescribe.hpp"
#include "roster/text_roster.hpp"

namespace fieldpost {
namespace {

[[noreturn]] void reject_file(const MessageKey& key, Value arguments = {}) {
  throw ValidationError(Diagnostic{.cause = {key, std::move(arguments)}});
}

[[noreturn]] void reject_size() { reject_file("roster-too-large"_msg, {{"limit", max_roster_bytes >> 20}}); }

// Returns the content of the only `.ros` entry of the ZIP archive `bytes`, or of its only entry.
std::string unzip_roster(std::string_view bytes) {
  const auto archive = ZipArchive::open(bytes);
  if (!archive) reject_file("roster-damaged-zip"_msg);
  std::vector<std::string> names = archive->get_entry_names();
  if (names.size() > 1) {
    std::erase_if(names, [](const std::string& name) {
      return !fold_case(name).ends_with(".ros") || name.starts_with("__MACOSX/");
    });
  }
  if (names.size() != 1) reject_file(names.empty() ? "roster-unknown-format"_msg : "roster-several"_msg);
  auto content = archive->read_entry(names.front(), max_roster_bytes);
  if (content) return std::move(*content);
  if (content.error() == ZipError::too_large) reject_size();
  reject_file("roster-damaged-zip"_msg);
}

// Removes the ">" marks from a list that was saved from a reply or a forwarded mail.
std::string remove_quote_marks(std::string_view text) {
  std::string result;
  for (std::string_view line : split_lines(text)) {
    while (line.starts_with('>')) line.remove_prefix(line.starts_with("> ") ? 2 : 1);
    result.append(line).push_back('\n');
  }
  return result;
}

// Returns `text` from the first `open` to the last `close`, without any code fence or greeting.
std::string_view trim_to_brackets(std::string_view text, char open, char close) {
  text.remove_prefix(std::min(text.find(open), text.size()));
  return text.contains(close) ? text.substr(0, text.rfind(close) + 1) : text;
}

Roster parse_unpacked_roster(std::string_view bytes) {
  const bool is_binary = bytes.contains('\0') && !bytes.starts_with("\xFF\xFE") && !bytes.starts_with("\xFE\xFF");
  if (is_binary || bytes.starts_with("%PDF") || bytes.starts_with("{\\rtf")) reject_file("roster-unknown-format"_msg);
  const std::string text = decode_file(bytes);
  const std::size_t start = std::min(text.find_first_not_of(" \t\r\n"), text.size());
  if (text[start] == '<') return parse_battlescribe_xml(text);

  if (text[start] == '{') return parse_new_recruit_json(text);
  Roster roster = parse_pasted_roster(text);
  return roster.units.empty() ? parse_roster_text(remove_quote_marks(text)) : roster;
}

}  // namespace

Roster parse_pasted_roster(std::string_view text) {
  // Parses `document`, which is a part of `text`, and records its lines.
  const auto parse_document = [&](std::string_view document, auto parse) {
    Roster roster = parse(document);
    const auto offset = static_cast<std::size_t>(document.data() - text.data());
    roster.first_line = static_cast<int>(split_lines(text.substr(0, offset + 1)).size());
    roster.last_line = static_cast<int>(split_lines(text.substr(0, offset + document.size())).size());
    return roster;
  };
  if (const std::size_t root = text.find("<roster "); root != std::string_view::npos)
    return parse_document(trim_to_brackets(text.substr(std::min(root, text.find("<?xml"))), '<', '>'),
                          parse_battlescribe_xml);
  if (text.contains("\"selections\"")) return parse_document(trim_to_brackets(text, '{', '}'), parse_new_recruit_json);
  return parse_roster_text(text);
}

Roster parse_roster_file(std::string_view bytes) {
  if (bytes.size() > max_roster_bytes) reject_size();
  Roster roster =
      ZipArchive::has_signature(bytes) ? parse_unpacked_roster(unzip_roster(bytes)) : parse_unpacked_roster(bytes);
  if (roster.units.empty()) reject_file("roster-no-units"_msg);
  return roster;
}

}  // namespace fieldpost
