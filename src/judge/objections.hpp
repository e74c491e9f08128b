// What a judge has against a file whatever its logic, and what to choose when submitting it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/advice.hpp"
#include "judge/judge.hpp"

namespace gridwalk {

/// A place in a source, and a tool's word on it.
struct Complaint {
  std::optional<int> line;
  std::string message;
};

class Objections {
 public:
  explicit Objections(const JudgeProfile& judge) : judge_(judge) {}

  Advice opens_file(const std::vector<std::string>& names) const;
  Advice pasted_spaces() const;
  Advice wrong_lines() const;
  Advice stack_too_deep() const;

  Advice visual_cpp_functions() const;
  /// It builds only as `standard`, which the judge may or may not offer.
  Advice cpp_standard(int standard, const Complaint& usual) const;

  Advice java_package(std::string_view package) const;
  Advice java_class(std::string_view found) const;
  Advice java_public_class(std::string_view found) const;
  /// It builds only for `release`, which the judge may or may not offer.
  Advice java_release(int release, const Complaint& usual) const;

  Advice python_import(std::string_view module, int line) const;
  Advice python_too_new(const Complaint& complaint) const;
  Advice node_module(const Complaint& complaint) const;
  Advice node_too_new(const Complaint& complaint) const;

  // The rest object to nothing.
  Advice only_pypy_is_fast_enough() const;
  Advice assumed_symbol(std::string_view symbol) const;
  Advice assumed_time(double seconds) const;

 private:
  Advice refusal(std::string id, const Text& fault, const Text& mend, const Text& more = {}) const;
  Advice version(std::string id, std::string_view language, const std::vector<int>& offered,
                 int needed, const Complaint& usual) const;

  const JudgeProfile& judge_;
};

}  // namespace gridwalk
