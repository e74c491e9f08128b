#pragma once

#include <optional>
#include <string>

#include "grade/grading.hpp"
#include "run/cache_folder.hpp"

namespace gridwalk {

/// What is kept of a check, in the language that it was made in.
struct Kept {
  std::string json;
  std::string page;  ///< Empty unless it failed, and pages were asked for.
};

/// The results of earlier checks, by all that could change them: gridwalk itself, the tools, the
/// choices and the source.
class ResultCache {
 public:
  /// `manner` is whatever else sets one run's results apart, such as their language.
  ResultCache(const Grading& grading, const OwnCases& own, std::string_view manner);
  /// Makes room for the next run.
  ~ResultCache();
  ResultCache(const ResultCache&) = delete;
  ResultCache& operator=(const ResultCache&) = delete;

  /// Take it before the check, so that a save during the check is not taken for judged.
  std::string key_of(const Solution& solution) const;
  std::optional<Kept> find(const std::string& key) const;
  void keep(const std::string& key, const Kept& kept) const;

 private:
  CacheFolder folder_;
  std::string circumstances_;
};

}  // namespace gridwalk
