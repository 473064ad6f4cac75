#include "daemon/site/output_directory.hpp"

#include "base/text.hpp"
#include "daemon/platform/files.hpp"
#include "daemon/platform/privileges.hpp"

namespace fieldpost {
namespace {

namespace fs = std::filesystem;

constexpr const char* manifest_name = "fieldpost-files.txt";

bool path_exists(const fs::path& path) { return fs::exists(fs::symlink_status(path)); }

// Returns whether `file` is a valid name for a file of the site. The manifest may have been edited, and must never
// refer to a path outside the directory.
bool is_site_file_name(std::string_view file) {
  if (file.starts_with("maps/")) file.remove_prefix(5);
  return file.find('/') == std::string_view::npos && (file.ends_with(".html") || file.ends_with(".png"));
}

// Returns the files that the manifest in `directory` lists. Throws `UserError` if its first line, the game's name, is
// not `game`.
std::set<std::string> read_manifest(const fs::path& directory, const std::string& game) {
  if (!path_exists(directory / manifest_name)) return {};
  const std::string manifest = read_bytes(directory / manifest_name);
  const std::vector<std::string_view> lines = split_lines(manifest);
  if (lines.empty() || lines.front() != game) {
    throw UserError(directory.string() + " holds the site of another game. Choose another folder.");
  }
  std::set<std::string> files;
  for (std::size_t line_index = 1; line_index < lines.size(); ++line_index) {
    if (is_site_file_name(lines[line_index])) files.emplace(lines[line_index]);
  }
  return files;
}

}  // namespace

void prepare_site_directory(const fs::path& directory, const std::string& game, const std::set<std::string>& files) {
  const mail::FilePrivilegeGuard privilege_guard(directory);
  const auto make_conflict_error = [](const fs::path& path) {
    return UserError(path.string() +
                     " is in the way, and is not part of this game's site. Move it, or choose "
                     "another folder.");
  };
  const std::set<std::string> previous_files = read_manifest(directory, game);
  for (const fs::path& required_directory : {directory, directory / "maps"}) {
    if (path_exists(required_directory) && !fs::is_directory(required_directory))
      throw make_conflict_error(required_directory);
  }
  std::string manifest = game + "\n";
  for (const std::string& file : files) {
    if (!previous_files.contains(file) && path_exists(directory / file)) throw make_conflict_error(directory / file);
    manifest += file + "\n";
  }
  fs::create_directories(directory / "maps");
  // Remove all previous files before writing any, so that a failed run leaves no secrets that were published for a game
  // whose end has since been undone.
  for (const std::string& file : previous_files) fs::remove(directory / file);
  write_bytes(directory / manifest_name, manifest);
}

}  // namespace fieldpost
