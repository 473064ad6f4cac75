// libytnef has a history of memory errors, and prints its errors to standard output, so it runs in a child process. The
// child sends each part as three fields "SIZE:BYTES".

#include "daemon/mime/tnef.hpp"

#include <cstddef>

#include "daemon/mime/ascii.hpp"
#include "daemon/mime/charset.hpp"
#include "daemon/mime/inbound_mail.hpp"
#include "daemon/platform/subprocess.hpp"

extern "C" {
#include <ytnef.h>
}

namespace fieldpost::mail {
namespace {

constexpr SubprocessLimits winmail_limits{std::chrono::seconds(5), 2 * max_mail_bytes};

std::string_view get_bytes(const variableLength& value) {
  if (value.data == nullptr || value.size <= 0) return {};
  return {reinterpret_cast<const char*>(value.data), static_cast<std::size_t>(value.size)};
}

std::string_view truncate_at_nul(std::string_view text) { return text.substr(0, text.find('\0')); }

std::string_view get_mapi_text(const MAPIProps& properties, unsigned id) {
  for (const auto& property : std::span(properties.properties, properties.count)) {
    if (property.custom != 0 || PROP_ID(property.id) != id || property.data == nullptr) continue;
    // libytnef converts UTF-16 to a C string, but does not update the size.
    if (PROP_TYPE(property.id) == PT_UNICODE && property.data->data != nullptr) {
      return reinterpret_cast<const char*>(property.data->data);
    }
    return truncate_at_nul(get_bytes(*property.data));
  }
  return {};
}

bool send_winmail_parts(std::string bytes, const FileDescriptor& output) {
  TNEFStruct tnef{};  // freed by the child's exit
  TNEFInitialize(&tnef);
  if (TNEFParseMemory(reinterpret_cast<BYTE*>(bytes.data()), static_cast<long>(bytes.size()), &tnef) != 0) {
    return false;
  }
  std::string fields;
  const auto add_part = [&](std::string_view type, std::string_view name, std::string_view content) {
    if (content.empty()) return;
    for (const auto field : {type, name, content}) {
      fields.append(std::to_string(field.size())).append(":").append(field);
    }
  };
  add_part("text/html", "", get_mapi_text(tnef.MapiProperties, PR_BODY_HTML));
  if (fields.empty()) add_part("text/plain", "", get_mapi_text(tnef.MapiProperties, PR_BODY));
  if (fields.empty()) add_part("text/plain", "", truncate_at_nul(get_bytes(tnef.body)));
  for (const auto* file = tnef.starting_attach.next; file != nullptr; file = file->next) {
    const auto long_name = get_mapi_text(file->MAPI, PR_ATTACH_LONG_FILENAME);
    add_part("application/octet-stream", long_name.empty() ? truncate_at_nul(get_bytes(file->Title)) : long_name,
             get_bytes(file->FileData));
  }
  return output.write(fields);
}

std::string_view take_field(std::string_view& fields) {
  const auto size = parse_leading_number(fields).value_or(0);
  fields = slice_after(fields, ":");
  const auto field = fields.substr(0, size);
  fields.remove_prefix(field.size());
  return field;
}

}  // namespace

std::optional<std::vector<Part>> unpack_winmail(std::string_view bytes) {
  const auto result = run_subprocess(
      [&](const FileDescriptor& output) { return send_winmail_parts(std::string(bytes), output); }, winmail_limits);
  if (result.status != SubprocessResult::Status::succeeded) return {};
  std::vector<Part> parts;
  for (std::string_view fields = result.output; !fields.empty();) {
    Part& part = parts.emplace_back();
    part.type = take_field(fields);
    part.file_name = to_single_line(take_field(fields));
    part.content = take_field(fields);
    part.is_attachment = !part.type.starts_with("text/");
  }
  return parts;
}

}  // namespace fieldpost::mail
