#pragma once

#include <gridwalk/error.hpp>

#include "support.hpp"

namespace gridwalk {

/// Hands over a few bytes at a time, as a pipe may.
class DrippingSource final : public Source {
 public:
  DrippingSource(std::string_view text, std::size_t drip) : text_(text), drip_(drip) {}
  std::size_t read(std::span<char> buffer) override {
    return text_.read(buffer.first(std::min(drip_, buffer.size())));
  }

 private:
  MemorySource text_;
  std::size_t drip_;
};

/// The answer or the error, then every note, warning and violation.
inline std::string transcript(std::string_view problem, Reader in) {
  Output out;
  try {
    find_problem(problem).solve(in, out);
  } catch (const InputError& error) {
    return error.what();
  }
  std::string text = out.take();
  const auto add = [&](const char* kind, const std::vector<Remark>& remarks) {
    for (const auto& [place, what] : remarks) {
      text += fmt::format("{}:{}: {}: {}\n", place.line, place.column, kind, what.en);
    }
  };
  add("note", in.findings().notes);
  add("warning", in.findings().warnings);
  add("limit", in.findings().violations);
  return text;
}

inline std::string transcript(std::string_view problem, std::string_view input) {
  return transcript(problem, Reader(input));
}

}  // namespace gridwalk
