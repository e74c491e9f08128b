#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/advice.hpp"
#include "judge/judge.hpp"

namespace gridwalk {

/// A learner's program, as a report speaks of it.
struct Submission {
  std::string name;                        ///< The learner's own name for the file.
  std::optional<SourceLanguage> language;  ///< None for a command.
  std::string source;
  std::vector<Advice> advice;
  std::optional<std::string> compile_error;
  std::string path;  ///< As it was typed, so that an editor can follow PATH:LINE.
};

}  // namespace gridwalk
