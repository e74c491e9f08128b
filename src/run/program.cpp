#include "run/program.hpp"

#include <span>

#include "core/failure.hpp"
#include "os/environment.hpp"
#include "run/surroundings.hpp"
#include "text/strings.hpp"

namespace gridwalk {

Program command_program(const CommandLine& words, Limits limits) {
  Program program{{joined(words, " ")},
                  {.command = words, .limits = limits, .reserves_freely = true}};
  CommandLine& command = program.usual.command;
  command.front() = os::find_program(words.front());
  if (command.front().empty()) {
    throw UsageError(fmt::format("cannot run '{}': no such executable", words.front()));
  }
  for (std::string& word : std::span(command).subspan(1)) {
    std::error_code ignored;
    if (std::filesystem::exists(word, ignored)) word = std::filesystem::absolute(word);
  }
  program.environment = surroundings_of_command();
  program.has_input_txt = true;
  return program;
}

}  // namespace gridwalk
