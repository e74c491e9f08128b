#include "run/program.hpp"

#include <span>

#include "core/failure.hpp"
#include "core/system.hpp"
#include "os/environment.hpp"
#include "run/surroundings.hpp"
#include "text/strings.hpp"

namespace gridwalk {

Program command_program(const CommandLine& words, Limits limits) {
  Program program{{joined(words, " ")},
                  {.command = words, .limits = limits, .reserves_freely = true}};
  CommandLine& command = program.usual.command;
  command.front() = os::find_program(words.front());
  // As in cmd, where a program of the current folder needs no folder before its name.
  if (kOnWindows && command.front().empty())
    command.front() = os::find_program("./" + words.front());
  if (command.front().empty()) {
    throw UsageError(Text{"cannot run '{}': no such executable",
                          "'{}'을 실행할 수 없습니다. 그런 실행 파일이 없습니다"}
                         .with(words.front()));
  }
  for (std::string& word : std::span(command).subspan(1)) {
    std::error_code ignored;
    if (std::filesystem::exists(word, ignored)) word = std::filesystem::absolute(word).string();
  }
  program.environment = surroundings_of_command();
  program.has_input_txt = true;
  return program;
}

}  // namespace gridwalk
