#include <sstream>

#include "base/containers.hpp"
#include "base/text.hpp"
#include "daemon/cli/manual.hpp"
#include "daemon/games/campaign_files.hpp"
#include "daemon/mime/ascii.hpp"

namespace fieldpost {
namespace {

// The completion candidates for one position on the command line.
struct Completions {
  std::vector<std::string> words;
  bool include_paths = false;
};

// In `synopsis`, keywords are in lower case and placeholders in upper case.
Completions get_completions(std::string synopsis) {
  std::ranges::replace_if(synopsis, [](char c) { return std::string_view("[]|").contains(c); }, ' ');
  Completions completions;
  std::istringstream stream(synopsis);
  for (std::string word; stream >> word;) {
    if (word[0] >= 'a' && word[0] <= 'z') append_unique(completions.words, word);
    completions.include_paths = completions.include_paths || mail::is_one_of(word, {"FILE", "DIR", "CSV", "C"});
  }
  return completions;
}

Completions get_completions(const Option& option) {
  if (option.name == "campaign") return {list_builtin_campaigns(), true};
  return {option.choices, get_completions(option.value_name).include_paths};
}

Completions get_later_operand_completions(const Subcommand& command) {
  const bool takes_campaign = (command.operands + " ").contains(" C ");
  return {takes_campaign && command.max_operands > 1 ? list_builtin_campaigns() : std::vector<std::string>(),
          get_completions(command.operands).include_paths};
}

std::string format_shell_case(const std::string& pattern, const Completions& completions) {
  return "    " + pattern + ") offer='" + join(completions.words, " ") + "'" +
         (completions.include_paths ? " paths=yes" : "") + " ;;\n";
}

// Returns a shell function for both bash and zsh. Its arguments are the words up to the cursor, inclusive.
std::string format_completion_function(const Interface& interface) {
  std::vector<std::string> command_names;
  std::vector<std::string> options_with_value;
  std::string cases;
  const auto add_options = [&](const std::string& command, const std::vector<Option>& command_options) {
    std::vector<std::string> flags;
    for (const auto* options : {&command_options, &interface.global_options}) {
      for (const Option& option : *options) {
        flags.push_back("--" + option.name);
        if (option.value_name.empty()) continue;
        append_unique(options_with_value, command + ":" + flags.back());
        cases += format_shell_case(command + ":" + flags.back(), get_completions(option));
      }
    }
    cases += format_shell_case(command + ":option", {flags});
  };
  for (const Subcommand& command : interface.commands) {
    command_names.push_back(command.name);
    add_options(command.name, command.options);
    if (command.max_operands == 0) continue;
    Completions first_operand_completions = get_completions(command.operands);
    first_operand_completions.include_paths = first_operand_completions.include_paths &&
                                              first_operand_completions.words.empty() &&
                                              !command.operands.starts_with("GAME");
    cases += format_shell_case(command.name + ":0", first_operand_completions);
    if (command.max_operands > 1)
      cases += format_shell_case(command.name + ":[1-9]", get_later_operand_completions(command));
  }
  add_options("", {});
  return R"(_fieldpost_offer() {
  local command='' operands=0 pending=''
  while (($# > 1)); do
    if [[ -n $pending ]]; then
      [[ $1 == "=" ]] || pending=
    else
      case $command:$1 in
        )" +
         join(options_with_value, " | ") +
         R"() pending=$1 ;;
        *:-*) ;;
        :*) command=$1 ;;
        *) operands=$((operands + 1)) ;;
      esac
    fi
    shift
  done
  [[ -n $pending || $1 != -* ]] || pending=option
  case $command:${pending:-$operands} in
)" + format_shell_case(":0", {command_names}) +
         cases + "  esac\n}\n";
}

}  // namespace

std::string format_bash_completion(const Interface& interface) {
  return format_completion_function(interface) + R"sh(
_fieldpost() {
  local offer='' paths='' word=${COMP_WORDS[COMP_CWORD]}
  _fieldpost_offer "${COMP_WORDS[@]:1:COMP_CWORD}"
  [[ $word != "=" ]] || word=
  mapfile -t COMPREPLY < <(compgen -W "$offer" -- "$word"; [[ -z $paths ]] || compgen -f -- "$word")
}
complete -o filenames -F _fieldpost fieldpost
)sh";
}

std::string format_zsh_completion(const Interface& interface) {
  return "#compdef fieldpost\n" + format_completion_function(interface) + R"sh(
local offer='' paths=''
_fieldpost_offer "${(@)words[2,CURRENT]}"
[[ -z $paths ]] || _files
compadd -- ${=offer}
)sh";
}

}  // namespace fieldpost
