#include "daemon/mime/html_tree.hpp"

#include <ctime>

#include "daemon/mime/ascii.hpp"

namespace fieldpost::mail {
namespace {

constexpr std::size_t max_tree_bytes = 256'000'000;
// Several times what legitimate HTML needs. Each allocation extends the deadline by a microsecond, because it shows
// that gumbo is making progress.
constexpr std::int64_t base_microseconds = 250'000;
constexpr std::int64_t bytes_per_microsecond = 8;

// Returns this thread's CPU time, so that the limit does not depend on system load.
std::int64_t get_cpu_microseconds() {
  timespec cpu_time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &cpu_time);
  return std::int64_t{cpu_time.tv_sec} * 1'000'000 + cpu_time.tv_nsec / 1'000;
}

// gumbo 0.10 fails assertions, and aborts, on unusual uses of the elements that have special parsing rules. Mail does
// not need them, so each is renamed to an unknown element.
std::string rename_unsafe_tags(std::string_view html) {
  std::string sanitized_html(html);
  for (auto offset = sanitized_html.find('<'); offset != std::string::npos;
       offset = sanitized_html.find('<', offset + 1)) {
    const auto name_offset = offset + (sanitized_html[offset + 1] == '/' ? 2 : 1);
    if (starts_with_any(to_lower_case(std::string_view(sanitized_html).substr(name_offset, 8)),
                        {"svg", "math", "template", "isindex", "frameset", "select"})) {
      sanitized_html[name_offset] = 'x';
    }
  }
  return sanitized_html;
}

}  // namespace

HtmlTree::HtmlTree(std::string_view html)
    : source_(rename_unsafe_tags(html)),
      remaining_bytes_(max_tree_bytes),
      deadline_microseconds_(get_cpu_microseconds() + base_microseconds +
                             static_cast<std::int64_t>(html.size()) / bytes_per_microsecond) {
  GumboOptions options = kGumboDefaultOptions;
  options.allocator = allocate;
  options.deallocator = [](void*, void*) {};
  options.userdata = this;
  options.max_errors = 0;  // each would copy the whole stack of open elements
  // An exception cannot safely propagate through C code.
  if (setjmp(abort_jump_) != 0) return;  // NOLINT(cert-err52-cpp)
  root_ = gumbo_parse_with_options(&options, source_.data(), source_.size())->root;
}

void* HtmlTree::allocate(void* tree, std::size_t size) {
  auto& self = *static_cast<HtmlTree*>(tree);
  const bool is_timed_out =
      ++self.deadline_microseconds_ % 1024 == 0 && get_cpu_microseconds() > self.deadline_microseconds_;
  if (is_timed_out || size > self.remaining_bytes_) std::longjmp(self.abort_jump_, 1);  // NOLINT(cert-err52-cpp)
  self.remaining_bytes_ -= size;
  return self.arena_.allocate(std::max<std::size_t>(size, 1));
}

}  // namespace fieldpost::mail
