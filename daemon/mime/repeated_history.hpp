#pragma once

#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "daemon/mime/quote_removal.hpp"

namespace fieldpost::mail {

// The input text of an earlier mail from the same sender.
struct EarlierText {
  std::string_view text;
  bool is_parent = false;  // the new mail replies to it, and has no other history
};

// Returns the 1-based numbers of the lines of `text` on which an order starts.
using OrderLineFinder = std::function<std::set<int>(std::string_view text)>;

// Removes from `input_text` the history that `split_reply()` cannot detect by format alone: orders that repeat one of
// `earlier_texts`, below a line that a mail client may have written. Repeated orders without such a line are
// intentional, and are retained.
Reply strip_repeated_history(std::string_view input_text, std::span<const EarlierText> earlier_texts,
                             const OrderLineFinder& find_order_lines);

}  // namespace fieldpost::mail
