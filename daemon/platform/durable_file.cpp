#include "daemon/platform/durable_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdlib>

#include "daemon/platform/file_descriptor.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/platform/privileges.hpp"

namespace fieldpost {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void throw_write_error(const fs::path& path) {
  throw UserError("Cannot write " + path.string() + ": " + mail::get_errno_message() + ".");
}

}  // namespace

fs::path create_private_directory(const fs::path& parent, const std::string& prefix) {
  std::string name = (parent / (prefix + "XXXXXX")).string();
  if (mkdtemp(name.data()) == nullptr) throw_write_error(parent);
  return name;
}

StagingDirectory::StagingDirectory(const fs::path& parent)
    : directory(create_private_directory(parent, ".fieldpost-")) {}

StagingDirectory::~StagingDirectory() {
  std::error_code ignored_error;
  fs::remove_all(directory, ignored_error);
}

void write_durably(const fs::path& path, std::string_view bytes) {
  fs::create_directories(path.parent_path());
  mail::FileDescriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (!file || !file.write(bytes) || fsync(file.get_fd()) != 0 || !file.close()) throw_write_error(path);
}

void sync_directory(const fs::path& path) {
  const mail::FileDescriptor directory(open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!directory || fsync(directory.get_fd()) != 0) throw_write_error(path);
}

void ensure_directory(const fs::path& path) {
  const mail::FilePrivilegeGuard privilege_guard(path);
  std::error_code error;
  if (fs::create_directories(path, error)) fs::permissions(path, fs::perms::owner_all);
  if (error) throw UserError("Cannot make " + path.string() + ": " + error.message() + ".");
}

void replace_private_file(const fs::path& path, std::string_view bytes) {
  const fs::path directory = fs::absolute(path).parent_path();
  const mail::FilePrivilegeGuard privilege_guard(directory);
  ensure_directory(directory);
  const StagingDirectory staging_directory(directory);
  write_durably(staging_directory.directory / "file", bytes);
  fs::rename(staging_directory.directory / "file", path);
  sync_directory(directory);
}

}  // namespace fieldpost
