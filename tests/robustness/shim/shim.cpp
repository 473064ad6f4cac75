// Preloaded into fieldpost, this library injects the faults that the environment selects. A step is the
// moment before, or the moment after, a sync, a rename or a send.
//
//   SHIM_KILL_AT=N     SIGKILL at step N, counting from 1
//   SHIM_DELAY=N       delays that SIGKILL by N microseconds
//   SHIM_FULL_AT=N     from step N on, the disk is full
//   SHIM_FULL_IN=DIR   writing to a file below DIR fails with ENOSPC
//   SHIM_READ_ONLY=DIR opening a file below DIR for writing fails with EROFS
//   SHIM_THROW=TEXT    compressing data that contains TEXT throws
//   SHIM_CRASH=TEXT    compressing data that contains TEXT raises SIGSEGV

#include <dlfcn.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/types.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <stdexcept>
#include <string_view>

namespace {

long get_env_number(const char* name) {
  const char* text = std::getenv(name);
  return text == nullptr ? 0 : std::strtol(text, nullptr, 10);
}

std::atomic<long>& get_step_counter() {
  static std::atomic<long> count = 0;
  return count;
}

void advance_step() {
  if (++get_step_counter() != get_env_number("SHIM_KILL_AT")) return;
  const long delay = get_env_number("SHIM_DELAY");
  if (delay == 0) raise(SIGKILL);
  sigevent event{};
  event.sigev_notify = SIGEV_SIGNAL;
  event.sigev_signo = SIGKILL;
  timer_t timer{};
  const itimerspec expiry{.it_value = {delay / 1'000'000, delay % 1'000'000 * 1'000}};
  timer_create(CLOCK_MONOTONIC, &event, &timer);
  timer_settime(timer, 0, &expiry, nullptr);
}

template <class Result, class... Arguments>
Result call_next(const char* name, Arguments... arguments) {
  return reinterpret_cast<Result (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

template <class... Arguments>
int call_between_steps(const char* name, Arguments... arguments) {
  advance_step();
  const int result = call_next<int>(name, arguments...);
  advance_step();
  return result;
}

// Returns whether `path` starts with the value of the environment variable `name`.
bool is_path_below(std::string_view path, const char* name) {
  const char* directory = std::getenv(name);
  return directory != nullptr && path.starts_with(directory);
}

bool is_on_full_disk(int descriptor) {
  if (std::getenv("SHIM_FULL_IN") == nullptr) return false;
  std::error_code ignored_error;
  return is_path_below(
      std::filesystem::read_symlink("/proc/self/fd/" + std::to_string(descriptor), ignored_error).native(),
      "SHIM_FULL_IN");
}

int open_unless_read_only(const char* function_name, const char* path, int flags, mode_t mode) {
  if ((flags & O_ACCMODE) == O_RDONLY && (flags & O_CREAT) == 0)
    return call_next<int>(function_name, path, flags, mode);
  if (!is_path_below(path, "SHIM_READ_ONLY")) return call_next<int>(function_name, path, flags, mode);
  errno = EROFS;
  return -1;
}

bool should_fail_write(int descriptor) {
  const long first_full_step = get_env_number("SHIM_FULL_AT");
  struct stat status{};
  const bool is_full =
      is_on_full_disk(descriptor) || (first_full_step > 0 && get_step_counter() + 1 >= first_full_step &&
                                      descriptor > 2 && fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode));
  if (is_full) errno = ENOSPC;
  return is_full;
}

bool contains_env_text(std::string_view bytes, const char* name) {
  const char* text = std::getenv(name);
  return text != nullptr && bytes.find(text) != std::string_view::npos;
}

}  // namespace

// Each is exported under the name of the function that it interposes.
int on_fsync(int descriptor) asm("fsync");
int on_fdatasync(int descriptor) asm("fdatasync");
int on_syncfs(int descriptor) asm("syncfs");
int on_rename(const char* from, const char* to) asm("rename");
int on_open(const char* path, int flags, mode_t mode) asm("open");
int on_open64(const char* path, int flags, mode_t mode) asm("open64");
int on_send(void* curl, const void* bytes, size_t size, size_t* sent_size) asm("curl_easy_send");
ssize_t on_write(int descriptor, const void* bytes, size_t size) asm("write");
ssize_t on_pwrite(int descriptor, const void* bytes, size_t size, off64_t offset) asm("pwrite64");
size_t on_compress(void* context, void* destination, size_t capacity, const char* bytes,
                   size_t size) asm("ZSTD_compress2");

int on_fsync(int descriptor) { return call_between_steps("fsync", descriptor); }
int on_fdatasync(int descriptor) { return call_between_steps("fdatasync", descriptor); }
int on_syncfs(int descriptor) { return call_between_steps("syncfs", descriptor); }
int on_rename(const char* from, const char* to) { return call_between_steps("rename", from, to); }

int on_open(const char* path, int flags, mode_t mode) { return open_unless_read_only("open", path, flags, mode); }

int on_open64(const char* path, int flags, mode_t mode) { return open_unless_read_only("open64", path, flags, mode); }

int on_send(void* curl, const void* bytes, size_t size, size_t* sent_size) {
  return call_between_steps("curl_easy_send", curl, bytes, size, sent_size);
}

ssize_t on_write(int descriptor, const void* bytes, size_t size) {
  return should_fail_write(descriptor) ? -1 : call_next<ssize_t>("write", descriptor, bytes, size);
}

ssize_t on_pwrite(int descriptor, const void* bytes, size_t size, off64_t offset) {
  return should_fail_write(descriptor) ? -1 : call_next<ssize_t>("pwrite64", descriptor, bytes, size, offset);
}

size_t on_compress(void* context, void* destination, size_t capacity, const char* bytes, size_t size) {
  if (contains_env_text({bytes, size}, "SHIM_THROW")) throw std::runtime_error("injected fault");
  if (contains_env_text({bytes, size}, "SHIM_CRASH")) raise(SIGSEGV);
  return call_next<size_t>("ZSTD_compress2", context, destination, capacity, bytes, size);
}
