#include "daemon/store/proposals.hpp"

#include "daemon/store/serialization.hpp"

namespace fieldpost {

#define PROPOSALS_OF_PLAYER "FROM proposals WHERE game = ?1 AND seat = ?2 "

void save_proposal_set(Store& store, const ProposalSetId& id, const ProposalSet& set, RowId mail_id) {
  constexpr int max_sets_per_player = 10;
  store.execute_sql("INSERT OR REPLACE INTO proposals VALUES (NULL, ?, ?, ?, '', ?, ?)", id.game, id.player_id, id.key,
                    mail_id, pack(set));
  store.execute_sql("DELETE FROM proposals WHERE id IN (SELECT id " PROPOSALS_OF_PLAYER
                    "ORDER BY id DESC LIMIT -1 OFFSET ?3)",
                    id.game, id.player_id, max_sets_per_player);
}

std::optional<ProposalSet> find_proposal_set(Store& store, const ProposalSetId& id) {
  return store.query_first<Blob>("SELECT content " PROPOSALS_OF_PLAYER "AND key = ?3", id.game, id.player_id, id.key)
      .transform(unpack<ProposalSet>);
}

RowId get_proposal_mail_id(Store& store, const ProposalSetId& id) {
  return store.query_first<RowId>("SELECT letter " PROPOSALS_OF_PLAYER "AND key = ?3", id.game, id.player_id, id.key)
      .value_or(0);
}

void delete_proposal_set(Store& store, const ProposalSetId& id) {
  store.execute_sql("DELETE " PROPOSALS_OF_PLAYER "AND key = ?3", id.game, id.player_id, id.key);
}

void delete_proposal_sets(Store& store, RowId game, PlayerId player_id) {
  store.execute_sql("DELETE FROM proposals WHERE game = ?1 AND ?2 IN (?3, seat)", game, player_id, no_player);
}

void set_console_proposal_key(Store& store, const ProposalSetId& id, std::string_view role) {
  store.execute_sql(
      "UPDATE proposals SET console = iif(key = ?3, ?4, '') WHERE game = ?1 AND seat = ?2 AND (key = ?3 OR console = "
      "?4)",
      id.game, id.player_id, id.key, role);
}

std::string get_console_proposal_key(Store& store, RowId game, PlayerId player_id, std::string_view role) {
  return store.query_first<std::string>("SELECT key " PROPOSALS_OF_PLAYER "AND console = ?3", game, player_id, role)
      .value_or("");
}

}  // namespace fieldpost
