#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "judge/submission.hpp"
#include "os/process.hpp"
#include "run/source_text.hpp"

namespace gridwalk {

/// A learner's program, ready to start.
struct Program : Submission {
  CommandLine command;
  CommandLine timing_command;  ///< The interpreter that the judge would use, if that is another.
  CommandLine sanitized_command;
  CommandLine warm_host;  ///< Runs case after case in one runtime; see warm_host.hpp.
  std::vector<std::string> environment;

  std::string copy_name;  ///< The name that compilers and stack traces know it by.
};

struct BuildRequest {
  std::filesystem::path file;
  SourceLanguage language = SourceLanguage::cpp;
  Limits limits;
  std::string judge_class;  ///< What the judge wants a Java class to be called.
  std::map<std::string, std::string>
      tools;  ///< Commands to use in place of "cxx", "java" and so on.
  bool warm = true;
  bool sanitize = true;
};

/// By the file's ending. Throws UsageError for one that is not known.
SourceLanguage language_of(const std::filesystem::path& file);

/// Builds a copy of the source in `folder`. Throws Failure if a compiler is missing.
Program build_program(os::Supervisor& supervisor, const std::filesystem::path& folder,
                      const BuildRequest& request);

/// A command as the learner typed it. It will run in another folder, so paths become absolute.
Program command_program(const CommandLine& words);

/// `text` with the build's copy called by the learner's own file name.
std::string under_own_name(std::string_view text, const Program& program);

}  // namespace gridwalk
