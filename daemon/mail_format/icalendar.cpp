#include "daemon/mail_format/icalendar.hpp"

#include <cctz/time_zone.h>

namespace fieldpost {
namespace {

constexpr std::size_t max_line_bytes = 75;

std::string format_utc_time(Time time) { return cctz::format("%Y%m%dT%H%M%SZ", time, cctz::utc_time_zone()); }

std::string escape_text(std::string_view text) {
  std::string result;
  for (const char byte : text) {
    if (byte == '\\' || byte == ';' || byte == ',') result += '\\';
    if (byte == '\n') {
      result += "\\n";
    } else if (static_cast<unsigned char>(byte) >= ' ') {
      result += byte;
    }
  }
  return result;
}

// Folds a long `line` with CRLF and a space, never inside a UTF-8 sequence.
void add_line(std::string& file, std::string_view line) {
  for (std::size_t max_bytes = max_line_bytes; line.size() > max_bytes; max_bytes = max_line_bytes - 1) {
    std::size_t split_offset = max_bytes;
    while (split_offset > 1 && (static_cast<unsigned char>(line[split_offset]) & 0xC0U) == 0x80U) --split_offset;
    file.append(line.substr(0, split_offset)).append("\r\n ");
    line.remove_prefix(split_offset);
  }
  file.append(line).append("\r\n");
}

}  // namespace

std::string to_icalendar(const CalendarEvent& event) {
  const auto format_minutes = [](Duration duration) {
    return std::to_string(std::chrono::floor<std::chrono::minutes>(duration).count());
  };
  const std::string summary = escape_text(event.summary);
  std::string file = "BEGIN:VCALENDAR\r\nVERSION:2.0\r\nPRODID:-//fieldpost//EN\r\nBEGIN:VEVENT\r\n";
  add_line(file, "UID:" + escape_text(event.id));
  add_line(file, "DTSTAMP:" + format_utc_time(event.created_at));
  add_line(file, "SEQUENCE:" + format_minutes(event.created_at.time_since_epoch()));
  add_line(file, "DTSTART:" + format_utc_time(event.start_time));
  add_line(file, "SUMMARY:" + summary);
  add_line(file, "DESCRIPTION:" + escape_text(event.description));
  file += "TRANSP:TRANSPARENT\r\nBEGIN:VALARM\r\nACTION:DISPLAY\r\n";
  add_line(file, "TRIGGER:-PT" + format_minutes(event.alarm_offset) + "M");
  add_line(file, "DESCRIPTION:" + summary);
  return file + "END:VALARM\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n";
}

}  // namespace fieldpost
