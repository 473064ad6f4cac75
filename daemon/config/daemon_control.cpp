#include "daemon/config/daemon_control.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

#include "daemon/platform/files.hpp"
#include "daemon/platform/log.hpp"

namespace fieldpost {

std::optional<mail::FileDescriptor> try_acquire_lock(const DataDirectory& data_directory) {
  mail::FileDescriptor lock(
      open(data_directory.get_lock_path().c_str(), O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (lock.get_fd() < 0)
    throw UserError("Cannot open " + data_directory.get_lock_path().string() + ": " + mail::get_errno_message() + ".");
  if (flock(lock.get_fd(), LOCK_EX | LOCK_NB) != 0) return std::nullopt;
  return lock;
}

void wake_daemon(const DataDirectory& data_directory) {
  // With no daemon there is no reader, and this fails at once.
  const mail::FileDescriptor wake_fifo(
      open(data_directory.get_wake_fifo_path().c_str(), O_WRONLY | O_NONBLOCK | O_CLOEXEC));
  if (wake_fifo.get_fd() >= 0 && write(wake_fifo.get_fd(), "!", 1) < 0 && errno != EAGAIN) {
    log::write_warning("the daemon could not be woken, and will see the change within a few minutes");
  }
}

}  // namespace fieldpost
