#include "daemon/mime/message_parser.hpp"

#include <gmime/gmime.h>

#include <memory>

#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"
#include "daemon/mime/inbound_mail.hpp"

// Null unless LeakSanitizer is linked in.
extern "C" [[gnu::weak]] void __lsan_disable();
extern "C" [[gnu::weak]] void __lsan_enable();

namespace fieldpost::mail {
namespace {

// GMime allocates an object for every part and header, so their counts are checked before parsing.
constexpr std::size_t max_boundary_lines = 10'000;
constexpr std::size_t max_header_lines = 200'000;
constexpr std::size_t max_header_value_bytes = 32'000;
constexpr std::ptrdiff_t max_address_groups = 100;  // GMime recurses into each

struct GObjectDeleter {
  void operator()(void* object) const { g_object_unref(object); }
};
template <typename Object>
using GObjectPtr = std::unique_ptr<Object, GObjectDeleter>;

void init_gmime() {
  [[maybe_unused]] static const bool is_initialized = [] {
    // GMime leaks the four default entries that these registrations replace.
    if (__lsan_disable != nullptr) __lsan_disable();
    g_mime_init();
    // Commands in an attached message are never executed, so it is not parsed.
    for (const char* subtype : {"rfc822", "rfc2822", "news", "global"}) {
      g_mime_object_register_type("message", subtype, GMIME_TYPE_PART);
    }
    if (__lsan_enable != nullptr) __lsan_enable();
    return true;
  }();
}

std::string_view to_string_view(const char* text) { return text == nullptr ? "" : text; }

std::string take_glib_string(char* text) {
  const std::unique_ptr<char, void (*)(void*)> owner(text, g_free);
  return std::string(to_string_view(text));
}

bool exceeds_part_limits(std::string_view message) {
  std::size_t boundary_count = 0;
  std::size_t header_count = 0;
  for (; !message.empty(); message = slice_after(message, "\n")) {
    if (message.starts_with("--")) ++boundary_count;
    if (slice_before(message, "\n").contains(":")) ++header_count;
  }
  return boundary_count > max_boundary_lines || header_count > max_header_lines;
}

// Parses `message` as a GMime part rather than a GMime message, so that GMime does not rewrite the address headers.
GObjectPtr<GMimeObject> construct_part(std::string_view message) {
  init_gmime();
  if (message.starts_with("From ")) message = slice_after(message, "\n");  // an mbox's separator
  if (message.empty()) return nullptr;
  const GObjectPtr<GMimeStream> stream(g_mime_stream_mem_new_with_buffer(message.data(), message.size()));
  const GObjectPtr<GMimeParser> parser(g_mime_parser_new_with_stream(stream.get()));
  return GObjectPtr<GMimeObject>(g_mime_parser_construct_part(parser.get(), nullptr));
}

Part read_part_headers(GMimeObject* object) {
  Part part;
  GMimeHeaderList* headers = g_mime_object_get_header_list(object);
  for (int index = 0; index < g_mime_header_list_get_count(headers); ++index) {
    GMimeHeader* header = g_mime_header_list_get_header_at(headers, index);
    part.headers.push_back(
        {to_lower_case(to_string_view(g_mime_header_get_name(header))),
         to_single_line(to_string_view(g_mime_header_get_raw_value(header)), max_header_value_bytes)});
  }
  GMimeContentType* type = g_mime_object_get_content_type(object);
  part.type = to_lower_case(take_glib_string(g_mime_content_type_get_mime_type(type)));
  GMimeParamList* parameters = g_mime_content_type_get_parameters(type);
  for (int index = 0; index < g_mime_param_list_length(parameters); ++index) {
    GMimeParam* parameter = g_mime_param_list_get_parameter_at(parameters, index);
    part.parameters.emplace(to_lower_case(to_string_view(g_mime_param_get_name(parameter))),
                            to_lower_case(to_string_view(g_mime_param_get_value(parameter))));
  }
  return part;
}

// Returns the content of `leaf` without its transfer encoding. It avoids g_mime_text_part_get_text(), which drops bytes
// that are invalid in the declared charset.
std::string decode_content(GMimePart* leaf) {
  GMimeDataWrapper* content = g_mime_part_get_content(leaf);
  if (content == nullptr) return "";
  const GObjectPtr<GMimeStream> stream(g_mime_stream_mem_new());
  g_mime_data_wrapper_write_to_stream(content, stream.get());
  const GByteArray* bytes = g_mime_stream_mem_get_byte_array(GMIME_STREAM_MEM(stream.get()));
  return {bytes->data, bytes->data + bytes->len};
}

std::optional<Part> read_part(GMimeObject* object, int remaining_depth) {
  Part part = read_part_headers(object);
  if (GMIME_IS_PART(object)) {
    GMimePart* leaf = GMIME_PART(object);
    part.file_name = to_single_line(to_string_view(g_mime_part_get_filename(leaf)));
    part.is_attachment = g_mime_part_is_attachment(leaf) != 0;
    if (!starts_with_any(part.type, {"audio/", "video/"})) {
      part.content = decode_content(leaf);
    }
  } else if (GMIME_IS_MULTIPART(object)) {
    if (remaining_depth <= 0) return {};
    GMimeMultipart* multipart = GMIME_MULTIPART(object);
    for (int index = 0; index < g_mime_multipart_get_count(multipart); ++index) {
      auto child = read_part(g_mime_multipart_get_part(multipart, index), remaining_depth - 1);
      if (!child) return {};
      part.parts.push_back(std::move(*child));
    }
  }
  return part;
}

void add_addresses(InternetAddressList* list, std::vector<std::string>& addresses) {
  for (int index = 0; index < internet_address_list_length(list); ++index) {
    InternetAddress* address = internet_address_list_get_address(list, index);
    if (INTERNET_ADDRESS_IS_GROUP(address)) {
      add_addresses(internet_address_group_get_members(INTERNET_ADDRESS_GROUP(address)), addresses);
    } else {
      addresses.push_back(
          to_single_line(to_string_view(internet_address_mailbox_get_idn_addr(INTERNET_ADDRESS_MAILBOX(address)))));
    }
  }
}

std::string encode_content(GMimeContentEncoding encoding, std::string_view bytes) {
  if (bytes.empty()) return "";
  GMimeEncoding state;
  g_mime_encoding_init_encode(&state, encoding);
  std::string encoded_text(g_mime_encoding_outlen(&state, bytes.size()), '\0');
  encoded_text.resize(g_mime_encoding_flush(&state, bytes.data(), bytes.size(), encoded_text.data()));
  return convert_to_crlf(encoded_text);
}

}  // namespace

std::string_view Part::get_header(std::string_view name) const {
  const auto found = std::ranges::find(headers, name, &Header::name);
  return found == headers.end() ? std::string_view{} : found->raw_value;
}

bool Part::has_header(std::string_view name) const {
  return std::ranges::find(headers, name, &Header::name) != headers.end();
}

std::string_view Part::get_parameter(const std::string& name) const {
  const auto found = parameters.find(name);
  return found == parameters.end() ? std::string_view{} : found->second;
}

Part parse_headers(std::string_view message) {
  const auto object = construct_part(get_header_block(message));
  return object ? read_part_headers(object.get()) : Part{};
}

std::optional<Part> parse_message(std::string_view message, int max_depth) {
  if (exceeds_part_limits(message)) return {};
  const auto object = construct_part(message);
  return object ? read_part(object.get(), max_depth) : Part{};
}

std::string decode_header(std::string_view raw_value) {
  init_gmime();
  return to_single_line(take_glib_string(g_mime_utils_header_decode_text(nullptr, std::string(raw_value).c_str())),
                        max_header_value_bytes);
}

std::int64_t parse_date(std::string_view raw_value) {
  init_gmime();
  const std::unique_ptr<GDateTime, void (*)(GDateTime*)> date(
      g_mime_utils_header_decode_date(std::string(raw_value).c_str()), g_date_time_unref);
  return date ? g_date_time_to_unix(date.get()) : 0;
}

std::vector<std::string> parse_addresses(std::string_view raw_value) {
  init_gmime();
  std::vector<std::string> addresses;
  if (std::ranges::count(raw_value, ':') > max_address_groups) return addresses;
  const GObjectPtr<InternetAddressList> list(internet_address_list_parse(nullptr, std::string(raw_value).c_str()));
  if (list) add_addresses(list.get(), addresses);
  return addresses;
}

std::string encode_quoted_printable(std::string_view text) {
  return encode_content(GMIME_CONTENT_ENCODING_QUOTEDPRINTABLE, text);
}

std::string encode_base64_lines(std::string_view bytes) { return encode_content(GMIME_CONTENT_ENCODING_BASE64, bytes); }

}  // namespace fieldpost::mail
