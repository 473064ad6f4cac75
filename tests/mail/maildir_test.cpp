#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

#include "daemon/transport/sender.hpp"
#include "mail/inbox_collector.hpp"
#include "support/catch.hpp"
#include "support/temp_directory.hpp"

namespace fieldpost::test {
namespace {

namespace fs = std::filesystem;
using Status = mail::Delivery::Status;

struct MaildirFixture {
  void write_message(const std::string& path, const std::string& subject, timespec time = {0, UTIME_NOW}) {
    const std::array times{time, time};
    utimensat(AT_FDCWD, write_file(root / path, make_message(subject)).c_str(), times.data(), 0);
  }
  std::size_t count_files(const char* directory) const { return list_files(root / directory).size(); }

  TempDirectory temp_directory;
  fs::path root = temp_directory / "mail/box";
  mail::Account account{.url = "maildir:" + root.string()};
  InboxReader inbox_reader{account};
};

mail::Envelope make_envelope_with_id(const std::string& id, const std::string& bytes = "Hello\r\n") {
  return {"turns@example.org", "ana@example.org", id, bytes};
}

}  // namespace

TEST_CASE_METHOD(MaildirFixture, "A Maildir is created, and read once in the order of arrival") {
  inbox_reader.since = 4'000'000'000;
  CHECK(inbox_reader.read_subjects().empty());
  CHECK(fs::status(root).permissions() == fs::perms::owner_all);
  write_message("new/a", "third", {2000, 0});
  write_message("new/b", "second", {1000, 900'000'000});
  write_message("new/c", "first", {1000, 100'000'000});
  write_message("tmp/d", "unfinished");
  CHECK(inbox_reader.read_subjects() == Texts{"first", "second", "third"});
  CHECK(inbox_reader.received_messages[1].time == 1000);
  CHECK(inbox_reader.received_messages[1].bytes == make_message("second"));
  CHECK(count_files("new") == 0);
  CHECK(count_files("cur") == 3);
  CHECK(inbox_reader.read_subjects().empty());

  write_message("new/a", "same name");
  CHECK(inbox_reader.read_subjects() == Texts{"same name"});
  CHECK(count_files("cur") == 4);
}

TEST_CASE_METHOD(MaildirFixture, "A message that could not be stored stays in new/") {
  write_message("new/a", "orders");
  const auto fail_storage = [](const auto&, const auto&) { throw std::length_error("full"); };
  CHECK_THROWS_AS(inbox_reader.inbox->read_new_mail("", 0, fail_storage), std::length_error);
  CHECK(count_files("new") == 1);
  CHECK(inbox_reader.read_subjects() == Texts{"orders"});
}

TEST_CASE_METHOD(MaildirFixture, "A mail reader that shares the Maildir loses and repeats nothing") {
  inbox_reader.since = 5000;
  write_message("cur/old:2,S", "older than the home", {4000, 0});
  CHECK(inbox_reader.read_subjects().empty());
  write_message("cur/a:2,", "opened first");
  CHECK(inbox_reader.read_subjects() == Texts{"opened first"});
  const auto message_path = list_files(root / "cur").front();
  fs::rename(message_path, message_path.string() + "S");
  CHECK(inbox_reader.read_subjects().empty());
}

TEST_CASE_METHOD(MaildirFixture, "An earlier cursor rereads the messages that arrived after it") {
  write_message("new/a", "before the backup");
  inbox_reader.read_subjects();
  const auto saved_cursor = inbox_reader.cursor;
  write_message("new/b", "after");
  inbox_reader.read_subjects();
  write_message("new/c", "long after");
  inbox_reader.read_subjects();
  inbox_reader.cursor = saved_cursor;
  CHECK(inbox_reader.read_subjects() == Texts{"after", "long after"});
  CHECK(inbox_reader.read_subjects().empty());
}

TEST_CASE_METHOD(MaildirFixture, "A Maildir yields bounded batches, and only the headers of an oversize message") {
  for (int number = 0; number < 250; ++number) write_message("new/" + std::to_string(number), "one of many");
  write_message("new/huge", "huge");
  fs::resize_file(root / "new/huge", 25'000'001);
  CHECK(inbox_reader.read_subjects().size() == 251);
  CHECK(inbox_reader.max_batch_size <= 100);
  CHECK(inbox_reader.received_messages.back().size == 25'000'001);
  CHECK(inbox_reader.received_messages.back().bytes == "From: ana@example.org\r\nSubject: huge\r\n\r\n");
}

TEST_CASE_METHOD(MaildirFixture, "Waiting on a Maildir") {
  write_message("new/first", "first");
  inbox_reader.read_subjects();
  SECTION("ends for mail that came since the last read") {
    write_message("new/a", "orders");
    CHECK(InboxWaiter(*inbox_reader.inbox).is_woken());
  }
  SECTION("lasts until mail comes or a wake descriptor is readable") {
    const InboxWaiter waiter(*inbox_reader.inbox);
    CHECK(waiter.is_still_blocked());
    GENERATE(true, false) ? write_message("new/a", "orders") : waiter.wake_pipe.notify();
    CHECK(waiter.is_woken());
  }
}

TEST_CASE_METHOD(MaildirFixture, "Sending to a Maildir makes one private file for each Message-ID") {
  const auto sender = mail::open_sender(account);
  std::vector batch{make_envelope_with_id("../../escape"), make_envelope_with_id(std::string(300, 'x'))};
  for (const char* id : {"a@x", "b@x", "c@x", "d@x"}) batch.push_back(make_envelope_with_id(id));
  for (int attempt = 0; attempt < 2; ++attempt) {
    const auto results = sender->send_batch(batch);
    REQUIRE(results.size() == 6);
    for (const auto& result : results) CHECK(result.status == Status::sent);
    CHECK(count_files("new") == 6);
    CHECK(count_files("tmp") == 0);
  }
  CHECK(read_file(root / "new/a@x") == "Hello\r\n");
  CHECK(fs::status(root / "new/a@x").permissions() == (fs::perms::owner_read | fs::perms::owner_write));

  fs::rename(root / "new/a@x", root / "cur/a@x:2,S");
  CHECK(sender->send_batch(std::array{make_envelope_with_id("a@x")}).at(0).status == Status::sent);
  CHECK(count_files("new") == 5);
}

TEST_CASE_METHOD(MaildirFixture, "A write that fails partway has status unavailable, and leaves no partial message") {
  const std::array batch{make_envelope_with_id("a@x", std::string(10'000, 'x'))};
  const auto sender = mail::open_sender(account);
  rlimit original_limit{};
  getrlimit(RLIMIT_FSIZE, &original_limit);
  const rlimit reduced_limit{1000, original_limit.rlim_max};
  const auto original_handler = std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &reduced_limit);
  const auto results = sender->send_batch(batch);
  setrlimit(RLIMIT_FSIZE, &original_limit);
  static_cast<void>(std::signal(SIGXFSZ, original_handler));

  CHECK(results.at(0).status == Status::unavailable);
  CHECK_THAT(results.at(0).detail, Catch::Matchers::Matches(".*Make room.*"));
  CHECK(count_files("new") + count_files("tmp") == 0);
  CHECK(sender->send_batch(batch).at(0).status == Status::sent);
}

TEST_CASE_METHOD(MaildirFixture, "A Maildir that cannot be created reports an error") {
  write_file(root, "a file in the way");
  CHECK_THAT(inbox_reader.get_read_error(), Catch::Matchers::Matches(".*mail/box.*fieldpost.yaml.*"));
  CHECK(mail::open_sender(account)->send_batch(std::array{make_envelope_with_id("a@x")}).at(0).status ==
        Status::unavailable);
}

}  // namespace fieldpost::test
