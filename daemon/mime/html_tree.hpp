#pragma once

#include <gumbo.h>

#include <csetjmp>
#include <cstddef>
#include <cstdint>
#include <memory_resource>
#include <string>
#include <string_view>

namespace fieldpost::mail {

// A document parsed by gumbo under time and memory limits. gumbo's run time is quadratic in the nesting depth, it frees
// a tree recursively, and it has no limits of its own. So it allocates from an arena, which aborts the parse at a limit
// and frees everything at once.
class HtmlTree {
 public:
  explicit HtmlTree(std::string_view html);

  // Returns null if a limit was exceeded.
  const GumboNode* get_root() const { return root_; }

 private:
  static void* allocate(void* tree, std::size_t size);

  std::string source_;
  std::pmr::monotonic_buffer_resource arena_;
  std::size_t remaining_bytes_;
  std::int64_t deadline_microseconds_;
  std::jmp_buf abort_jump_{};
  const GumboNode* root_ = nullptr;
};

}  // namespace fieldpost::mail
