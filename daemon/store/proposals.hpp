#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "daemon/store/store.hpp"
#include "engine/model/order.hpp"

// Proposals that a receipt has shown, until their sender answers them. They are not part of a `World`.
namespace fieldpost {

struct PendingProposal {
  Value proposal;              // a `Proposal`, as a document
  Time time;                   // when the mail with the original line arrived
  PlayerId owner = no_player;  // whose order it is, if the referee entered it with `for`
  bool is_referral = false;    // it offers to send prose to the referee, and corrects no line
  FIELDPOST_RECORD("proposal", proposal, "time", time, "owner", owner, "referral", is_referral)
};

// The proposals of one receipt.
struct ProposalSet {
  std::vector<PendingProposal> proposals;
  int turn = 0;
  int report_count = 0;      // of the `World` in which they were made
  bool has_ready = false;    // the mail had a `ready` that only these proposals withheld
  std::vector<Order> steps;  // the mail's accepted orders that form a sequence, to which a proposal may belong
  FIELDPOST_RECORD("proposals", proposals, "turn", turn, "report_count", report_count, "ready", has_ready, "steps",
                   steps)
};

struct ProposalSetId {
  RowId game = 0;
  PlayerId player_id = no_player;
  std::string key;  // a digest of what the receipt shows, which that receipt's token carries
};

// Inserts or replaces `set`, and deletes the player's oldest sets above a limit. The attachments of `mail_id`, which
// may be 0, are retained with it.
void save_proposal_set(Store& store, const ProposalSetId& id, const ProposalSet& set, RowId mail_id);
std::optional<ProposalSet> find_proposal_set(Store& store, const ProposalSetId& id);
// Returns the `mail_id` with which the set was saved, or 0.
RowId get_proposal_mail_id(Store& store, const ProposalSetId& id);
void delete_proposal_set(Store& store, const ProposalSetId& id);
// Deletes the sets of `player_id`, or of every player for `no_player`.
void delete_proposal_sets(Store& store, RowId game, PlayerId player_id = no_player);

// The command line has no tokens, so the key of the last set that it printed is stored for each player.
void set_console_proposal_key(Store& store, const ProposalSetId& id, std::string_view role);
std::string get_console_proposal_key(Store& store, RowId game, PlayerId player_id, std::string_view role);

}  // namespace fieldpost
