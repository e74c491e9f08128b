#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/runner.hpp"

namespace gridwalk {

/// A learner's source, fit to build. Every line keeps its number.
struct AdaptedSource {
  std::string original;  ///< Only decoded, for quoting.
  std::string text;
  std::string code;  ///< `text` with comments and literals blanked out, for searching.
  std::vector<Advice> advice;
};

/// Decodes a file as it was saved, mends pasted spaces, and points file names at the test case.
AdaptedSource adapt_source(std::string_view bytes, SourceLanguage language);

/// Whether a byte may be part of an identifier.
bool is_name_part(char c);

/// Whether `word` stands in `code` as a whole identifier.
bool mentions(std::string_view code, std::string_view word);

}  // namespace gridwalk
