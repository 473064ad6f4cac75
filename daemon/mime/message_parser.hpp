#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// The wrapper around GMime.
namespace fieldpost::mail {

struct Header {
  std::string name;       // in lower case
  std::string raw_value;  // unfolded and trimmed, but not decoded
};

// A message, or a part of one.
struct Part {
  std::vector<Header> headers;
  std::string type;                               // in lower case: "text/plain"
  std::map<std::string, std::string> parameters;  // of the type, all in lower case
  std::string file_name;
  bool is_attachment = false;  // false if it is displayed inline
  std::string content;         // without its transfer encoding; an attached message stays unparsed
  std::vector<Part> parts;

  // Returns the value of the first header called `name`, or "".
  std::string_view get_header(std::string_view name) const;
  bool has_header(std::string_view name) const;
  std::string_view get_parameter(const std::string& name) const;
};

// Parses only the headers of `message`, at a cost that is independent of its body.
Part parse_headers(std::string_view message);

// Parses `message`. Returns nullopt if it has too many parts, or they are nested deeper than `max_depth`.
std::optional<Part> parse_message(std::string_view message, int max_depth);

// Returns the header value `raw_value` with its encoded words decoded.
std::string decode_header(std::string_view raw_value);

// Returns the Unix time in the Date header value `raw_value`, or 0 if it is not a date.
std::int64_t parse_date(std::string_view raw_value);

// Returns the bare addresses in the header value `raw_value`.
std::vector<std::string> parse_addresses(std::string_view raw_value);

// Input and output lines of both functions end in CRLF.
std::string encode_quoted_printable(std::string_view text);
std::string encode_base64_lines(std::string_view bytes);

}  // namespace fieldpost::mail
