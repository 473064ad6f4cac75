#pragma once

#include "engine/turn/campaign_builder.hpp"

// The parts of the mechanic `price_lists`.
namespace fieldpost {

// price_sources.cpp: the setup key `prices`, the referee's `price`, and first lists.
void declare_price_sources(CampaignBuilder& builder);

// purchase_review.cpp: the referee's queue items for purchases that no price list covers.
void declare_purchase_review(CampaignBuilder& builder);

}  // namespace fieldpost
