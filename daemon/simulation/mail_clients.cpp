#include "daemon/simulation/mail_clients.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <format>

#include "base/text.hpp"
#include "daemon/platform/files.hpp"

namespace fieldpost {
namespace {

constexpr std::size_t max_header_size = 4'000;

// The addresses and kind in fieldpost's own mail are plain ASCII, so no MIME parser is needed.
std::string get_header(std::string_view message, const std::string& name) {
  const std::size_t start = ("\n" + std::string(message.substr(0, max_header_size))).find("\n" + name + ":");
  if (start == std::string::npos) return {};
  std::size_t end = message.find('\n', start);
  while (end + 1 < message.size() && (message[end + 1] == ' ' || message[end + 1] == '\t'))
    end = message.find('\n', end + 1);
  std::string_view value = trim(message.substr(start + name.size() + 1, end - start - name.size() - 1));
  if (value.ends_with('>')) value = value.substr(value.rfind('<') + 1, value.size() - value.rfind('<') - 2);
  return std::string(value);
}

}  // namespace

void SimulatedMailClients::collect_mail(const DeliveryFilter& is_delivered) {
  namespace fs = std::filesystem;
  const fs::path directory = data_directory_ / "mail" / "out";
  const std::vector<fs::path> paths(fs::directory_iterator(directory / "new"), {});
  std::multimap<std::size_t, std::string> messages;
  for (const fs::path& path : paths) {
    std::string message = read_bytes(path);
    fs::rename(path, directory / "cur" / (path.filename().string() + ":2,S"));
    message.resize(std::min(message.size(), max_header_size));
    const std::size_t index = queue_indexes_[get_header(message, "Message-ID")];
    messages.emplace(index, std::move(message));
  }
  for (const auto& [index, message] : messages) {
    const std::string kind = get_header(message, "X-Fieldpost-Kind");
    const std::string reply_to = get_header(message, "Reply-To");
    const std::string address = get_header(message, "To");
    if (is_delivered && !is_delivered(address, get_header(message, "Message-ID"))) continue;
    ReplyAddresses& addresses = reply_addresses_[address];
    if (kind == "confirm") {
      addresses.confirmation = reply_to;
    } else if (!reply_to.empty()) {
      addresses.latest = reply_to;
    }
    if (kind == "report" && reply_to != addresses.report)
      addresses.previous_report = std::exchange(addresses.report, reply_to);
  }
}

void SimulatedMailClients::send_mail(const std::string& from, const std::string& to, const std::string& text, Time time,
                                     std::string_view headers) {
  const std::string name = std::format("letter{}", ++sent_count_);
  const std::filesystem::path temp_path = data_directory_ / "mail" / "in" / "tmp" / name;
  write_bytes(temp_path, "From: " + from + "\nTo: " + to + "\nSubject: Re: the campaign\nMessage-ID: <" + name +
                             "@example.org>\n" + std::string(headers) + "\n" + text);
  const timespec arrival_time{time.time_since_epoch().count(), sent_count_};
  const std::array times{arrival_time, arrival_time};
  if (utimensat(AT_FDCWD, temp_path.c_str(), times.data(), 0) != 0)
    throw UserError("Cannot set the modification time of " + temp_path.string() + ".");
  std::filesystem::rename(temp_path, data_directory_ / "mail" / "in" / "new" / name);
}

}  // namespace fieldpost
