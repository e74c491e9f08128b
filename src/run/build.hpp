#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <string>

#include "judge/judge.hpp"
#include "judge/limits.hpp"
#include "os/supervisor.hpp"
#include "run/program.hpp"

namespace gridwalk {

inline constexpr std::size_t kLargestSource = std::size_t{4} << 20;

struct Sample {
  std::string input;
  std::string answer;
};

struct BuildRequest {
  std::filesystem::path file;
  SourceLanguage language = SourceLanguage::cpp;
  Judge judge = Judge::boj;
  Allowance allowance;
  /// Two small inputs with different answers, to tell whether the program can do without its files.
  std::array<Sample, 2> samples;
  std::map<std::string, std::string> tools;  ///< To use in place of "cxx", "java" and so on.
  bool warm = true;
  bool sanitize = true;
};

/// By the file's ending.
std::optional<SourceLanguage> known_language_of(const std::filesystem::path& file);
/// The same, but throws UsageError for one that is not known.
SourceLanguage language_of(const std::filesystem::path& file);

/// Builds a copy of the source in `folder` as the judge would, or else in the nearest way that
/// works, with an objection. Throws Failure if a tool is missing or broken.
Program build_program(os::Supervisor& supervisor, const std::filesystem::path& folder,
                      const BuildRequest& request);

}  // namespace gridwalk
