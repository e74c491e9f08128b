#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.hpp"

namespace gridwalk {

/// Makes whole input files, always official and safe, and the same on every platform.
class Generator {
 public:
  /// Like a Family, but for a whole file.
  struct FileFamily {
    Purpose purpose = Purpose::random;
    std::string name;
    std::function<Cases(Random&)> make;
    int repeats = 1;
    bool costly = false;
    bool timed = true;
  };

  explicit Generator(const Problem& problem);
  Generator(const Generator&) = delete;
  Generator& operator=(const Generator&) = delete;

  /// The problem's families; for a file of cases, also those that attack what lies between cases.
  const std::vector<FileFamily>& families() const { return families_; }
  /// Throws UsageError, listing the families, for an unknown name.
  const FileFamily& family(std::string_view name) const;
  /// The random families in turn.
  const FileFamily& random_family(std::uint64_t index) const;

  std::string generate(const FileFamily& family, std::uint64_t seed) const;
  std::vector<std::string> foils() const;

 private:
  std::any safe_case(const Family& family, Random& random) const;
  Cases mixed_cases(int count, Random& random) const;
  void add_case_list_families(int most);

  const Problem& problem_;
  std::vector<Family> case_families_;
  std::vector<const Family*> random_cases_;
  std::vector<FileFamily> families_;
  std::vector<std::size_t> random_files_;
};

}  // namespace gridwalk
