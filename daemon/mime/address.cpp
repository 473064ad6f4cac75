#include "daemon/mime/address.hpp"

#include <algorithm>

#include "daemon/mime/ascii.hpp"

namespace fieldpost::mail {
namespace {

// RFC 5321, section 4.5.3.1.
constexpr std::size_t max_local_part_bytes = 64;
constexpr std::size_t max_address_bytes = 254;

bool is_dot_atom(std::string_view text, std::string_view punctuation) {
  const auto is_allowed = [&](char c) {
    return is_alphanumeric(c) || c == '.' || punctuation.find(c) != std::string_view::npos;
  };
  return !text.empty() && text.front() != '.' && text.back() != '.' && !text.contains("..") &&
         std::ranges::all_of(text, is_allowed);
}

// Like get_mailbox_key(), but keeps the plus tag.
std::string normalize_address(std::string_view address) {
  const std::string key = get_address_key(address);
  const std::string_view local_part = slice_before(key, "@");
  std::string user_name(slice_before(local_part, "+"));
  const std::string_view tag = local_part.substr(user_name.size());
  std::string_view domain = slice_after(key, "@");
  if (domain == "googlemail.com") domain = "gmail.com";
  if (is_one_of(domain, {"me.com", "mac.com"})) domain = "icloud.com";
  if (domain == "gmail.com") std::erase(user_name, '.');
  return user_name.append(tag).append("@").append(domain);
}

}  // namespace

bool is_valid_address(std::string_view address) {
  const auto local_part = slice_before(address, "@");
  // A mail client would decode "=?" as the start of an encoded word, and get a different address.
  return address.size() <= max_address_bytes && local_part.size() <= max_local_part_bytes &&
         !local_part.contains("=?") && is_dot_atom(local_part, "!#$%&'*+-/=?^_`{|}~") &&
         is_dot_atom(slice_after(address, "@"), "-");
}

std::string get_address_key(std::string_view address) { return to_lower_case(address); }

std::string get_mailbox_key(std::string_view address) {
  std::string key = normalize_address(address);
  // A leading "+" is part of the user name, as in +15550100@example.org.
  const std::size_t tag_start = key.find('+', 1);
  const std::size_t tag_end = key.find('@');
  if (tag_start < tag_end) key.erase(tag_start, tag_end - tag_start);
  return key;
}

bool is_same_mailbox(std::string_view first, std::string_view second) {
  return get_mailbox_key(first) == get_mailbox_key(second);
}

bool has_plus_tag(std::string_view address) { return address.find('+', 1) < address.find('@'); }

std::string make_plus_address(std::string_view address, std::string_view tag) {
  std::string tagged_address(address);
  return tagged_address.insert(slice_before(address, "@").size(), std::string("+").append(tag));
}

std::string get_plus_tag(std::string_view address, std::string_view base) {
  const auto key = normalize_address(address);
  const auto base_key = normalize_address(base);
  const auto prefix = std::string(slice_before(base_key, "@")) + '+';
  if (!key.starts_with(prefix) || slice_after(key, "@") != slice_after(base_key, "@")) return "";
  return std::string(slice_before(key, "@").substr(prefix.size()));
}

}  // namespace fieldpost::mail
