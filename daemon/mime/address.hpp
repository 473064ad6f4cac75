#pragma once

#include <string>
#include <string_view>

namespace fieldpost::mail {

// Returns whether `address` is bare (ana@example.org) and safe in a header and an SMTP command.
bool is_valid_address(std::string_view address);

// Returns the comparison key of `address`: its lower-case form.
std::string get_address_key(std::string_view address);

// Returns a key that all known spellings of one mailbox share: lower case, without a plus tag, with
// a provider's alias domains replaced by its main domain, and without the dots that Gmail ignores.
std::string get_mailbox_key(std::string_view address);

// Returns whether both addresses have the same get_mailbox_key().
bool is_same_mailbox(std::string_view first, std::string_view second);

bool has_plus_tag(std::string_view address);

// Returns `address` with the plus tag `tag`: turns@example.org and "x" give turns+x@example.org.
std::string make_plus_address(std::string_view address, std::string_view tag);

// Returns the lower-case tag if `address` is a plus-address of any spelling of `base`, or else "".
std::string get_plus_tag(std::string_view address, std::string_view base);

}  // namespace fieldpost::mail
