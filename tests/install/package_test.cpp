// Tests of the installed package. They do not modify this machine's root filesystem, users or services.

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <regex>
#include <set>

#include "base/text.hpp"
#include "daemon/mime/ascii.hpp"
#include "install/pseudo_terminal.hpp"

namespace fieldpost::test {
namespace {

namespace fs = std::filesystem;

using Names = std::set<std::string>;

Names find_matches(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  Names matches;
  for (const std::string_view line : split_lines(text)) {
    std::match_results<std::string_view::const_iterator> match;
    if (std::regex_search(line.begin(), line.end(), match, expression, std::regex_constants::match_continuous))
      matches.insert(match[1]);
  }
  return matches;
}

Names expand_syscall_group(const std::string& group) {
  Names syscalls;
  for (const std::string& member :
       find_matches(capture_output({"systemd-analyze", "syscall-filter", group}), R"( +([@\w-]+)$)")) {
    syscalls.merge(member.starts_with('@') ? expand_syscall_group(member) : Names{member});
  }
  return syscalls;
}

Names get_allowed_syscalls(const std::string& unit) {
  Names allowed_syscalls;
  // The set's sort order puts the deny list, which starts with "~", last.
  for (const std::string& filter : find_matches(unit, "SystemCallFilter=(.*)")) {
    const bool is_deny_list = filter.starts_with('~');
    std::istringstream groups(filter.substr(is_deny_list ? 1 : 0));
    for (std::string group; groups >> group;) {
      for (const std::string& syscall : expand_syscall_group(group)) {
        if (is_deny_list) allowed_syscalls.erase(syscall);
        if (!is_deny_list) allowed_syscalls.insert(syscall);
      }
    }
  }
  return allowed_syscalls;
}

std::string get_host_and_port(const mail::Account& account) {
  return std::string(mail::slice_before(mail::slice_after(account.url, "://"), "/"));
}

// Checks that `program` starts, and loads only files of its own package under `root` or of Debian's
// packages. Without the loader's cache, a compiler's newer libraries are not found.
[[maybe_unused]] void check_libraries(const fs::path& program, const fs::path& root) {
  const std::string loader =
      *find_matches(capture_output({"readelf", "-l", program}), R"(.*interpreter: (.*)\])").begin();
  CHECK_THAT(capture_output({loader, "--inhibit-cache", program, "--version"}), contains_substring("fieldpost"));
  Arguments search_command{"dpkg-query", "--search"};
  Names bundled_libraries;
  for (const std::string& path :
       find_matches(capture_output({loader, "--inhibit-cache", "--list", program}), R"(.* => (\S+))")) {
    const fs::path file = fs::canonical(path);
    if (file.string().starts_with(fs::canonical(root).string())) {
      bundled_libraries.insert(file.filename());
    } else {
      // dpkg lists some libraries under /lib and others under /usr/lib.
      search_command.push_back("*" + file.string().substr(file.string().find("/lib/")));
    }
  }
  CHECK(bundled_libraries == Names{"libgcc_s.so.1", "libstdc++.so.6"});
  capture_output(search_command);
}

}  // namespace

TEST_CASE("the package plays a turn over Dovecot, with no checkout and within its sandbox") {
  const TempDirectory temp_directory;
  capture_output({"cpack", "--config", FIELDPOST_BUILD_DIR "/CPackConfig.cmake", "-B", temp_directory.get_path(), "-D",
                  "CPACK_DEBIAN_FILE_NAME=ours.deb"});
  const fs::path root = temp_directory / "root";
  capture_output({"dpkg-deb", "--extract", temp_directory / "ours.deb", root});
  const std::string dependencies = capture_output({"dpkg-deb", "--field", temp_directory / "ours.deb", "Depends"});
  for (const char* package : {"libcurl", "libsqlite3", "fonts-dejavu", "tzdata", "ca-certificates"})
    CHECK_THAT(dependencies, contains_substring(package));
  for (const char* file : {"share/doc/fieldpost/docs/install.md", "share/doc/fieldpost/campaigns/hex-war/RULES.md",
                           "share/fieldpost/templates/report.txt", "share/man/man1/fieldpost.1.gz",
                           "share/bash-completion/completions/fieldpost", "share/zsh/vendor-completions/_fieldpost"}) {
    INFO(file);
    CHECK(fs::exists(root / "usr" / file));
  }
#ifndef __SANITIZE_ADDRESS__
  check_libraries(root / "usr/bin/fieldpost", root);
#endif
  fs::create_directories(root / "etc");
  CHECK_THAT(run_process({"systemd-sysusers", "--dry-run", "--root", root}).err,
             contains_substring("Creating user 'fieldpost'"));

  // The commands of docs/install.md. LeakSanitizer cannot work under strace.
  const auto make_traced_command = [&](const std::string& log, const Arguments& arguments) {
    return Arguments{"env",
                     "-C",
                     temp_directory.get_path(),
                     "ASAN_OPTIONS=detect_leaks=0",
                     "strace",
                     "-fqq",
                     "-o",
                     log,
                     root / "usr/bin/fieldpost",
                     "--home",
                     "home"} +
           arguments;
  };
  const MailHost host;
  TerminalSession init_terminal(make_traced_command("init.log", {"init"}));
  init_terminal.answer_prompt("players write to", "turns@example.org\n");
  init_terminal.answer_prompt("Your own address", "referee@example.org\n");
  init_terminal.answer_prompt("provider [other]", "\n");
  init_terminal.answer_prompt("IMAP server", get_host_and_port(host.get_imap_account(game_address)) + "\n");
  init_terminal.answer_prompt("SMTP server", host.get_smtp_account(game_address, Tls::starttls).url + "\n");
  init_terminal.answer_prompt("Login [turns@example.org]", "\n");
  init_terminal.answer_prompt("Certificate file", host.get_imap_account(game_address).ca_file.string() + "\n");
  init_terminal.answer_prompt("password", "secret\n");
  REQUIRE(init_terminal.wait_for_exit() == 0);
  capture_output(make_traced_command("doctor.log", {"doctor"}));
  capture_output(make_traced_command("new.log", {"new", "spring", "--campaign", "hex-war", "--setup",
                                                 write_file(temp_directory / "setup.yaml", three_player_setup)}));
  Subprocess daemon(make_traced_command("serve.log", {"serve"}));
  const auto wait_for_mail = [&](const std::string& name, const std::string& kind, std::size_t count) {
    Mails mails;
    REQUIRE(wait_until([&] {
      const std::vector<std::string> all_messages = host.fetch_mail(name + "@example.org");
      mails = filter_mails(Mails(all_messages.begin(), all_messages.end()), name, kind);
      return mails.size() == count;
    }));
    return mails.back();
  };
  const auto send_reply = [&](const SentMail& mail, const std::string& text) {
    host.submit_mail(mail.get_address("To"), mail.get_address("Reply-To"),
                     make_mail(mail.get_address("To"), mail.get_address("Reply-To"), text));
  };
  send_reply(wait_for_mail("ana", "report", 1), "move Iron Fists to D3 style advance");
  send_reply(wait_for_mail("referee", "invitation", 1), "run");
  const SentMail report = wait_for_mail("ana", "report", 2);
  CHECK_THAT(report.text, contains_substring("D3"));
  CHECK(std::ranges::count(report.attachments, "image/png", &mail::Attachment::content_type) > 0);
  // strace starts each line with a process id, and the first line is the daemon's.
  kill(std::stoi(read_file(temp_directory / "serve.log")), SIGTERM);
  CHECK(daemon.wait().status == 0);
  capture_output(make_traced_command("backup.log", {"backup", "--keep", "7", "backups"}));

  for (const char* log : {"init.log", "doctor.log", "new.log", "serve.log", "backup.log"}) {
    INFO(log);
    CHECK(!mail::contains_any(read_file(temp_directory / log), {'"' + std::string(FIELDPOST_SOURCE_DIR "/"),
                                                                '"' + std::string(FIELDPOST_BUILD_DIR "/")}));
  }
  const std::string unit = read_file(root / "usr/lib/systemd/system/fieldpost.service");
  const std::string trace = read_file(temp_directory / "serve.log") + read_file(temp_directory / "backup.log");
  const Names allowed_syscalls = get_allowed_syscalls(unit);
  Names syscalls = find_matches(trace, R"(\d+ +(\w+)\()");
  REQUIRE(syscalls.contains("connect"));
  // As root, SQLite changes the owner of each file that it creates to the database's owner.
  if (geteuid() == 0) syscalls.erase("fchown");
  std::erase_if(syscalls, [&](const std::string& syscall) { return allowed_syscalls.contains(syscall); });
  CAPTURE(syscalls);
  CHECK(syscalls.empty());
  for (const std::string& family : find_matches(trace, R"(\d+ +socket\((\w+))"))
    CHECK_THAT(*find_matches(unit, "RestrictAddressFamilies=(.*)").begin(), contains_substring(family));
  CHECK(!trace.contains("PROT_WRITE|PROT_EXEC"));
}

TEST_CASE("installed units are valid and hardened, and the man page is complete") {
  const TempDirectory prefix;
  // With --component, the install_manifest.txt of a real installation is not overwritten.
  capture_output(
      {"cmake", "--install", FIELDPOST_BUILD_DIR, "--component", "Unspecified", "--prefix", prefix.get_path()});
  const std::vector<fs::path> units = list_files(prefix / "lib/systemd/system");
  REQUIRE(units.size() == 6);
  const ProcessResult verify_result =
      run_process(Arguments{"systemd-analyze", "verify"} + Arguments(units.begin(), units.end()), "",
                  {{"MANPATH", prefix / "share/man"}});
  CHECK(verify_result.status == 0);
  CHECK_THAT(verify_result.err, !contains_substring("fieldpost"));
  Names sandbox_sections;
  for (const fs::path& unit : units) {
    if (unit.extension() != ".service") continue;
    capture_output({"systemd-analyze", "security", "--offline=true", "--threshold=20", unit});
    sandbox_sections.emplace(mail::slice_before(mail::slice_after(read_file(unit), "# The sandbox"), "LimitCORE"));
  }
  CHECK(sandbox_sections.size() == 1);

  const ProcessResult man_page = run_process({"man", "--warnings", "-l", prefix / "share/man/man1/fieldpost.1.gz"});
  CHECK(man_page.err.empty());
  const std::string help = capture_output({prefix / "bin/fieldpost", "--help"});
  for (const std::string& command : find_matches(help, R"(  (\w+) )")) {
    CHECK_THAT(man_page.out, contains_substring("fieldpost " + command));
    const std::string command_help = capture_output({prefix / "bin/fieldpost", command, "--help"});
    for (const std::string& option : find_matches(command_help, R"(  (--[\w-]+))"))
      CHECK_THAT(man_page.out, contains_substring(option));
  }
}

TEST_CASE("bash and zsh complete commands, options and their values") {
  const std::string shell = GENERATE("bash", "zsh");
  const TempDirectory temp_directory;
  const fs::path script = write_file(temp_directory / "script", capture_output({FIELDPOST_PROGRAM, "manual", shell}));
  // zsh's two helper functions exist only during interactive completion.
  const std::string driver =
      shell == "bash"
          ? R"(cd "${0%/*}"; . "$0"; COMP_WORDS=(fieldpost "$@") COMP_CWORD=$#; _fieldpost; echo "${COMPREPLY[@]}")"
          : R"(compadd() { shift; echo ${(M)@:#$words[CURRENT]*} }; _files() { echo script }
               words=(fieldpost "$@"); CURRENT=$#words; . $0)";
  const auto get_completions = [&](const Arguments& arguments) {
    return std::string(trim(capture_output(Arguments{shell, "-c", driver, script} + arguments)));
  };
  CHECK(get_completions({"doc"}) == "doctor");
  CHECK(get_completions({"--home", "status", "doc"}) == "doctor");
  CHECK(get_completions({"doctor", "--w"}) == "--wait");
  CHECK(get_completions({"init", "--provider", "f"}) == "fastmail");
  CHECK(get_completions({"campaign", "co"}) == "copy");
  CHECK_THAT(get_completions({"campaign", "copy", "hex"}), contains_substring("hex-war"));
  CHECK_THAT(get_completions({"new", "spring", "--campaign", "hex"}), contains_substring("hex-war"));
  CHECK(get_completions({"new", "spring", "--setup", "scr"}) == "script");
  CHECK(get_completions({"doctor", "scr"}).empty());
}

}  // namespace fieldpost::test
