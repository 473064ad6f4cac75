#include "engine/model/order.hpp"

namespace fieldpost {

void reject_order(MessageKey key, Value arguments) {
  throw ValidationError(Diagnostic{.cause = {std::move(key), std::move(arguments)}});
}

}  // namespace fieldpost
