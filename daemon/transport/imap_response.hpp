#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// IMAP server responses (RFC 3501, section 7).
namespace fieldpost::mail::imap {

struct Item {
  enum class Kind { atom, string, list };
  Kind kind = Kind::atom;
  std::string text;
  std::vector<Item> items;
};

struct Response {
  std::string tag;                     // "*", "+" or a command's tag
  std::optional<std::uint64_t> count;  // the 3 of "* 3 EXISTS"
  std::string name;                    // in lower case: "ok", "no", "exists", "fetch"...
  std::string text;                    // the remainder of a status response
  std::vector<Item> items;             // the remainder of any other response
};

// Splits a byte stream into responses, independently of chunk boundaries.
class ResponseReader {
 public:
  void append_bytes(std::string_view bytes);
  // Returns nullopt until a response is complete. Throws `MailError` if it exceeds the limits.
  std::optional<Response> read_response();

 private:
  std::string buffer_;
  std::size_t response_start_ = 0;  // the offset of the current response
  std::size_t line_start_ = 0;      // the offset of its current line; past the end during a literal
  std::size_t search_offset_ = 0;   // there is no newline between `line_start_` and this offset
  std::size_t literal_bytes_ = 0;
};

struct FetchedMessage {
  std::uint64_t uid = 0;
  std::size_t size = 0;
  std::optional<std::int64_t> time;
  std::optional<std::string> body;
  std::string sender;  // the From address of its ENVELOPE
};

// Returns `text` as a quoted string of a command.
std::string quote_string(std::string_view text);

// Returns nullopt unless `response` is a FETCH response with a UID.
std::optional<FetchedMessage> parse_fetch_response(Response response);

// Returns the mailbox name if `response` is a LIST response for a junk mailbox.
std::optional<std::string> get_junk_mailbox(const Response& response);

}  // namespace fieldpost::mail::imap
