#pragma once

namespace fieldpost {

// What a line that is no order is.
enum class LineKind {
  ignorable,  // a greeting, thanks, a signature, or a quoted or echoed line
  prose,      // including negated, conditional and deferred orders
  question,
  objection,
  affirmation,  // nothing but "yes"
  denial,       // nothing but "no"
};

}  // namespace fieldpost
