#include <array>
#include <cstdio>

#include "base/text.hpp"
#include "daemon/cli/manual.hpp"

namespace fieldpost {
namespace {

constexpr std::string_view man_header = R"(.SH NAME
fieldpost \- run tabletop wargame campaigns by email
.SH SYNOPSIS
.B fieldpost
[\-\-home DIR] [\-\-now TIME] COMMAND
.SH DESCRIPTION
Players reply to their reports with orders.
fieldpost checks them, holds them until the deadline, resolves the turn,
and mails each player only what they can see.
A home is a folder with the settings and the games of one mailbox.
Every command but restore works while the daemon runs.
)";

constexpr std::string_view man_footer = R"(.SH EXIT STATUS
0 for success, 1 for a refusal or a failure, and 2 for wrong usage.
.SH FILES
.TP
.I fieldpost.yaml
The settings of a home.
.TP
.I /var/lib/fieldpost
The home of fieldpost.service. That of fieldpost@NAME.service is /var/lib/fieldpost\-NAME.
.TP
.I /etc/credstore/fieldpost.password
The service's password.
.TP
.I /usr/share/fieldpost
Copies of the campaigns and templates, to read and to start your own from.
.SH SEE ALSO
The manual in /usr/share/doc/fieldpost, starting with docs/install.md.
)";

// Returns `text` as one line, escaped so that roff interprets none of it as a request.
std::string format_roff_line(std::string_view text) {
  std::string line = "\\&";
  for (std::size_t offset = 0; offset < text.size();) {
    const char32_t character = decode_character(text, offset);
    if (character == '\\') {
      line += "\\e";
    } else if (character == '-') {
      line += "\\-";
    } else if (character < 0x80) {
      line += static_cast<char>(character);
    } else {
      std::array<char, 16> escape{};
      std::snprintf(escape.data(), escape.size(), "\\[u%04X]", static_cast<unsigned>(character));
      line += escape.data();
    }
  }
  return line + "\n";
}

std::string format_roff_options(const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options) {
    text += ".TP\n.B " +
            format_roff_line("--" + option.name + (option.value_name.empty() ? "" : " " + option.value_name)) +
            format_roff_line(option.description);
  }
  return text;
}

std::string format_roff_command(const Subcommand& command) {
  std::string text = ".SS " + command.name + "\n.B " +
                     format_roff_line(trim("fieldpost " + command.name + " " + command.operands)) + ".PP\n" +
                     format_roff_line(get_headline(command) + ".");
  const std::vector<std::string_view> lines = split_lines(command.summary);
  for (std::size_t index = 1; index < lines.size(); ++index) {
    const std::string_view line = lines[index];
    // Indented lines are a table.
    text += line.empty()            ? ".PP\n"
            : line.starts_with(' ') ? ".nf\n" + format_roff_line(line) + ".fi\n"
                                    : format_roff_line(line);
  }
  return text + format_roff_options(command.options);
}

}  // namespace

std::string format_man_page(const Interface& interface) {
  std::string page = ".TH FIELDPOST 1 \"\" \"fieldpost " FIELDPOST_VERSION "\"\n.nh\n.ad l\n";
  page.append(man_header) += ".SH OPTIONS\n" + format_roff_options(interface.global_options);
  page += ".SH COMMANDS\n";
  for (const Subcommand& command : interface.commands) page += format_roff_command(command);
  return page.append(man_footer);
}

}  // namespace fieldpost
