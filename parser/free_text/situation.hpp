#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "parser/free_text/knowledge.hpp"
#include "parser/free_text/reading.hpp"

namespace fieldpost::free_text {

// Conflict groups, each with a subject.
using OrderKeys = std::set<std::pair<std::string, std::string>>;

// What the orders of a letter are resolved against. It caches the answers of `knowledge`.
class Situation {
 public:
  Situation(const SenderKnowledge& sender_knowledge, const OrderKeys& subjects)
      : knowledge(sender_knowledge), expected_orders(knowledge.list_expected_orders()), named_subjects(subjects) {}

  const std::vector<std::string>& list_members(const std::string& kind);
  // Whether the name `implied` is among those that `name` implies.
  bool implies(const std::string& name, const std::string& implied);

  // Tries `reading` against the rules, sets its `key` and `is_valid`, and looks for the value of a
  // missing slot. Past a limit on dry runs, it assumes that orders are valid.
  void validate_reading(Reading& reading);

  const SenderKnowledge& knowledge;
  const std::vector<Command> expected_orders;
  // The subjects that the letter's other orders name, which "everyone" leaves out.
  const OrderKeys& named_subjects;

 private:
  const std::optional<Command>& dry_run(const Command& command, const Verb& verb);
  bool is_valid(const Reading& reading);
  void repair_rejection(Reading& reading);
  void find_missing_value(Reading& reading);

  std::map<std::string, std::vector<std::string>> members_;
  std::map<std::string, std::set<std::string>> related_;
  std::map<std::string, std::optional<Command>> dry_runs_;
};

}  // namespace fieldpost::free_text
