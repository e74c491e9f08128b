#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "judge/judge.hpp"

namespace gridwalk {

/// A learner's source, fit to build. Every line keeps its number.
struct AdaptedSource {
  std::string original;  ///< Only decoded, for quoting.
  std::string text;
  std::string code;  ///< `text` with comments and literals blanked out, for searching.
  std::vector<std::string> file_names;  ///< Of inputs and outputs, as it spells them.
  std::string system_call;              ///< The argument of a system() that was skipped.
  bool has_pasted_spaces = false;
};

/// What becomes of the files that a source opens in place of standard input and output.
enum class Files : std::uint8_t {
  absent,      ///< As on the judge, even those that this machine has.
  redirected,  ///< They lead to the test case.
};

/// Decodes a file as it was saved, and mends what would keep it from running here.
AdaptedSource adapt_source(std::string_view bytes, SourceLanguage language, Files files);

/// Puts `replacement` wherever `word` stands in the code as a whole identifier.
void replace_word(AdaptedSource& source, std::string_view word, std::string_view replacement);

/// Whether a byte may be part of an identifier.
bool is_name_part(char c);

/// Where `word` next stands in `code` as a whole identifier, or npos.
std::size_t find_word(std::string_view code, std::string_view word, std::size_t from = 0);
bool mentions(std::string_view code, std::string_view word);
bool mentions_any(std::string_view code, std::initializer_list<std::string_view> words);

}  // namespace gridwalk
