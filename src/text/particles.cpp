#include "text/particles.hpp"

#include <array>

#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

/// A noncharacter, which no text has.
constexpr std::string_view kTag = "\uFFFF";
constexpr std::string_view kClosers = "'\"`])";

struct Particle {
  std::string_view after_consonant;
  std::string_view after_vowel;
  bool takes_l_as_vowel = false;
};
constexpr std::array<Particle, 7> kParticles{{{"은", "는"},
                                              {"이", "가"},
                                              {"을", "를"},
                                              {"과", "와"},
                                              {"이라", "라"},
                                              {"이어야", "여야"},
                                              {"으로", "로", true}}};

enum class Ending : std::uint8_t { vowel, l, consonant };

/// The Hangul that `text` starts with.
std::string_view hangul_at(std::string_view text) {
  std::size_t size = 0;
  while (size < text.size() && is_syllable(first_code_point(text.substr(size)).value)) size += 3;
  return text.substr(0, size);
}

const Particle* particle_named(std::string_view word) {
  for (const Particle& particle : kParticles) {
    if (word == particle.after_consonant || word == particle.after_vowel) return &particle;
  }
  return nullptr;
}

/// As it is read in Korean: a word by its sound, and capitals or a lone letter by their names.
Ending ending_of_latin(std::string_view word) {
  const char last = word.back();
  if (word.size() == 1 || last <= 'Z') {
    if (contains("LRlr", {&last, 1})) return Ending::l;
    return contains("MNmn", {&last, 1}) ? Ending::consonant : Ending::vowel;
  }
  if (word.ends_with("l") || word.ends_with("le")) return Ending::l;
  const auto is_vowel = [&](std::size_t back) {
    return back <= word.size() && contains("aeiouAEIOU", word.substr(word.size() - back, 1));
  };
  const bool stops_short = contains("bkpt", {&last, 1}) && is_vowel(2) && !is_vowel(3);
  const bool hums = contains("mn", {&last, 1}) || word.ends_with("ng");
  return stops_short || hums || word.ends_with("ck") ? Ending::consonant : Ending::vowel;
}

Ending ending_of(std::string_view text) {
  // An aside is not read: 시그널 11(SIGSEGV)로.
  if (const std::size_t open = text.rfind('(');
      text.ends_with(')') && open != std::string_view::npos && open > 0 && text[open - 1] != ' ')
    text = text.substr(0, open);
  text = text.substr(0, text.find_last_not_of(kClosers) + 1);
  if (text.empty()) return Ending::vowel;
  if (is_digit(text.back())) {
    if (contains("178", text.substr(text.size() - 1))) return Ending::l;
    return contains("036", text.substr(text.size() - 1)) ? Ending::consonant : Ending::vowel;
  }
  std::size_t start = text.size();
  while (start > 0 && is_letter(text[start - 1])) --start;
  if (start < text.size()) return ending_of_latin(text.substr(start));

  const char32_t last =
      first_code_point(text.substr(std::max<std::size_t>(text.size(), 3) - 3)).value;
  constexpr char32_t kFinals = 28;
  constexpr char32_t kFinalL = 8;
  const char32_t final = is_syllable(last) ? (last - U'가') % kFinals : 0;
  if (final == 0) return Ending::vowel;
  return final == kFinalL ? Ending::l : Ending::consonant;
}

}  // namespace

std::string tag_particles(std::string_view format) {
  std::string tagged;
  for (std::size_t brace = 0; (brace = format.find('}')) != std::string_view::npos;) {
    const std::size_t end = std::min(format.find_first_not_of(kClosers, brace + 1), format.size());
    tagged += format.substr(0, end);
    format.remove_prefix(end);
    if (particle_named(hangul_at(format)) != nullptr) tagged += kTag;
  }
  return tagged += format;
}

std::string fit_particles(std::string_view tagged) {
  std::string text;
  for (std::size_t tag = 0; (tag = tagged.find(kTag)) != std::string_view::npos;) {
    text += tagged.substr(0, tag);
    tagged.remove_prefix(tag + kTag.size());
    const std::string_view word = hangul_at(tagged);
    const Particle* particle = particle_named(word);
    if (particle == nullptr) continue;
    const Ending ending = ending_of(text);
    const bool as_vowel =
        ending == Ending::vowel || (ending == Ending::l && particle->takes_l_as_vowel);
    text += as_vowel ? particle->after_vowel : particle->after_consonant;
    tagged.remove_prefix(word.size());
  }
  return text += tagged;
}

}  // namespace gridwalk
