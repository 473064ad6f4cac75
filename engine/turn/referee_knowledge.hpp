#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/turn/turn.hpp"
#include "engine/view/player_knowledge.hpp"

namespace fieldpost {

// What the referee knows: the whole `world`, or only its public state if `hides_secrets`.
class RefereeKnowledge : public PublicKnowledge {
 public:
  RefereeKnowledge(const Campaign& campaign, const World& world, const Vocabulary& vocabulary, bool hides_secrets)
      : PublicKnowledge(world.public_state, vocabulary),
        campaign_(campaign),
        world_(world),
        hides_secrets_(hides_secrets) {}

  std::vector<std::string> list_names(const std::string& kind) const override;
  std::vector<std::string> list_opponents(const std::string& player) const override;
  std::vector<std::string> list_related(const std::string& name) const override;
  std::optional<Command> dry_run(const Command& command) const override;

 private:
  std::optional<Command> translate_player_order(Command command) const;
  bool can_execute(const Command& command) const;

  const Campaign& campaign_;
  const World& world_;
  bool hides_secrets_;
  mutable int world_copy_count_ = 0;
};

}  // namespace fieldpost
