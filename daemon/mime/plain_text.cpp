#include "daemon/mime/plain_text.hpp"

#include "daemon/mime/ascii.hpp"

namespace fieldpost::mail {
namespace {

std::string_view take_line(std::string_view& text) {
  auto line = slice_before(text, "\n");
  text = slice_after(text, "\n");
  if (line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

// Returns whether `link_text`, the text before `target`, indicates that Outlook added the target.
bool is_inserted_link_target(std::string_view link_text, std::string_view target) {
  if (link_text.empty()) return false;
  if (link_text.back() != ' ') return true;
  link_text.remove_suffix(1);
  return link_text.ends_with(target.starts_with("mailto:") ? slice_after(target, ":") : target);
}

}  // namespace

std::string decode_flowed_text(std::string_view text, bool delete_space) {
  std::string output;
  bool is_joining = false;
  std::size_t previous_quote_depth = 0;
  while (!text.empty()) {
    auto line = take_line(text);
    const auto quote_depth = std::min(line.find_first_not_of('>'), line.size());
    line.remove_prefix(quote_depth);
    if (line.starts_with(' ')) line.remove_prefix(1);
    const bool is_signature_delimiter = line == "-- ";
    if (is_joining && (quote_depth != previous_quote_depth || is_signature_delimiter)) {
      output += '\n';
      is_joining = false;
    }
    if (!is_joining && quote_depth > 0) output.append(quote_depth, '>') += ' ';
    is_joining = line.ends_with(' ') && !is_signature_delimiter;
    if (is_joining && delete_space) line.remove_suffix(1);
    output += line;
    if (!is_joining) output += '\n';
    previous_quote_depth = quote_depth;
  }
  return output;
}

std::string strip_pgp_armour(std::string_view text) {
  enum class ArmourSection { none, armour_headers, signed_text, signature };
  auto section = ArmourSection::none;
  std::string output;
  while (!text.empty()) {
    auto line = take_line(text);
    if (line.starts_with("-----BEGIN PGP SIGNED MESSAGE-----")) {
      section = ArmourSection::armour_headers;
    } else if (starts_with_any(line, {"-----BEGIN PGP SIGNATURE", "-----BEGIN PGP PUBLIC KEY"})) {
      section = ArmourSection::signature;
    } else if (section == ArmourSection::armour_headers) {
      if (!line.contains(":")) section = ArmourSection::signed_text;
    } else if (section == ArmourSection::signature) {
      if (line.starts_with("-----END PGP ")) section = ArmourSection::none;
    } else {
      if (section == ArmourSection::signed_text && line.starts_with("- ")) line.remove_prefix(2);
      output.append(line) += '\n';
    }
  }
  return output;
}

std::string strip_link_targets(std::string_view line) {
  std::string output;
  while (line.contains("<")) {
    output += slice_before(line, "<");
    line = slice_after(line, "<");
    const auto end = line.find_first_of("<> ");
    const auto target = line.substr(0, end);
    if (end != std::string_view::npos && line[end] == '>' &&
        starts_with_any(target, {"mailto:", "http://", "https://", "tel:"}) &&
        is_inserted_link_target(output, target)) {
      if (output.ends_with(' ')) output.pop_back();
      line.remove_prefix(end + 1);
    } else {
      output += '<';
    }
  }
  return output += line;
}

}  // namespace fieldpost::mail
