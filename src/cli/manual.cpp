#include "cli/manual.hpp"

#include <gridwalk/gridwalk.hpp>

#include "problem/catalog.hpp"
#include "text/strings.hpp"

namespace gridwalk::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped;
  for (const std::string_view line : lines_of(text)) {
    escaped +=
        "\\&" + replaced(replaced(replaced(line, "\\", "\\e"), "-", "\\-"), "'", "\\(aq") + "\n";
  }
  return escaped;
}

/// The fixed words that may fill an option's value or a positional; empty for anything else.
std::string choices_for(const OptionSpec& option) {
  if (option.names.front() == "PROBLEM") return joined(problem_names(), " ");
  return contains(option.value, "|") ? replaced(option.value, "|", " ") : "";
}

bool takes_path(const OptionSpec& option) {
  const std::string& kind = option.is_positional() ? option.names.front() : option.value;
  return kind.starts_with("FILE") || kind == "DIR" || kind == "SOURCE" || kind == "COMMAND";
}

std::string bash_case(const CommandSpec& command) {
  std::string values;
  std::vector<std::string> flags;
  std::string first_choices;
  for (const OptionSpec& option : command.options) {
    if (option.is_positional()) {
      if (first_choices.empty()) first_choices = choices_for(option);
      continue;
    }
    flags.insert(flags.end(), option.names.begin(), option.names.end());
    if (option.value.empty()) continue;
    values += fmt::format("        {}) {} ;;\n", joined(option.names, "|"),
                          takes_path(option) ? "return" : "words='" + choices_for(option) + "'");
  }
  return fmt::format(
      "    {})\n      case $previous in\n{}        *)\n"
      "          if [[ $current == -* ]]; then words='{}'\n"
      "          elif ((COMP_CWORD == 2)); then words='{}'\n          fi ;;\n      esac ;;\n",
      command.name, values, joined(flags, " "), first_choices);
}

std::string zsh_text(std::string_view text) {
  return replaced(replaced(replaced(text, "'", "'\\''"), ":", "\\:"), "]", "\\]");
}

std::string zsh_case(const CommandSpec& command) {
  std::string text = fmt::format("    {}) _arguments", command.name);
  for (const OptionSpec& option : command.options) {
    std::string action = takes_path(option) ? "_files" : " ";
    if (const std::string choices = choices_for(option); !choices.empty())
      action = "(" + choices + ")";
    for (const std::string& name : option.names) {
      const std::string spec =
          option.is_positional()
              ? fmt::format("{}:{}:{}", name == "SOURCE" ? "*" : "", name, action)
              : fmt::format("{}[{}]{}", name, zsh_text(option.summary),
                            option.value.empty() ? "" : ":" + option.value + ":" + action);
      text += " \\\n      '" + spec + "'";
    }
  }
  return text + " ;;\n";
}

}  // namespace

std::string man_page(const CommandSpec& program) {
  std::string page = fmt::format(
      ".TH GRIDWALK 1 \"\" \"gridwalk {}\" \"User Commands\"\n.SH NAME\ngridwalk \\- {}\n"
      ".SH SYNOPSIS\n.B gridwalk\n.I COMMAND\n[\\fIOPTIONS\\fR] ...\n.SH COMMANDS\n",
      version(), program.summary);
  for (const CommandSpec& command : program.commands) {
    page += fmt::format(".SS gridwalk {}\n{}", command.name, roff(command.summary + "."));
    for (const OptionSpec& option : command.options) {
      page += fmt::format(".TP\n.B {}{}", roff(joined(option.names, ", ") + " " + option.value),
                          roff(option.summary));
    }
    page += ".PP\n.nf\n" + roff(command.footer) + ".fi\n";
  }
  page += ".SH PROBLEMS\n";
  for (const Problem* problem : all_problems()) {
    const Facts& facts = problem->facts();
    page += fmt::format(".TP\n.B {}{}", roff(problem->name()),
                        roff(fmt::format("{}: {}", facts.label(), facts.title.en)));
  }
  return page + ".SH NOTES\n.nf\n" + roff(program.footer) + ".fi\n";
}

std::string bash_completion(const CommandSpec& program) {
  std::string cases;
  std::vector<std::string> names{"--help", "--version"};
  for (const CommandSpec& command : program.commands) {
    cases += bash_case(command);
    names.push_back(command.name);
  }
  return fmt::format(R"sh(# shellcheck shell=bash
_gridwalk() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD - 1]}} words=''
  COMPREPLY=()
  ((COMP_CWORD > 1)) || words='{}'
  ((COMP_CWORD == 1)) || case ${{COMP_WORDS[1]}} in
{}  esac
  local word
  for word in $words; do [[ $word != "$current"* ]] || COMPREPLY+=("$word"); done
}}
complete -o default -F _gridwalk gridwalk
)sh",
                     joined(names, " "), cases);
}

std::string zsh_completion(const CommandSpec& program) {
  std::string cases;
  std::string names;
  for (const CommandSpec& command : program.commands) {
    cases += zsh_case(command);
    names += fmt::format("    '{}:{}'\n", command.name, zsh_text(command.summary));
  }
  return fmt::format(R"sh(#compdef gridwalk
if ((CURRENT == 2)); then
  local -a subcommands=(
{}  )
  _describe command subcommands
else
  shift words
  ((CURRENT--))
  case $words[1] in
{}  esac
fi
)sh",
                     names, cases);
}

}  // namespace gridwalk::cli
