#include "text/text.hpp"

#include <utility>

#include "text/particles.hpp"

namespace gridwalk {

Text::Text() noexcept = default;
Text::Text(const char* english, const char* korean) : en(english), ko(korean) {}
Text::Text(std::string english, std::string korean) noexcept
    : en(std::move(english)), ko(std::move(korean)) {}
Text::Text(const Text& other) = default;
Text::Text(Text&& other) noexcept = default;
Text& Text::operator=(const Text& other) = default;
Text& Text::operator=(Text&& other) noexcept = default;
Text::~Text() = default;

Text Text::verbatim(const std::string& both) { return {both, both}; }

Text Text::filled(fmt::format_args english, fmt::format_args korean) const {
  return {fmt::vformat(en, english), fit_particles(fmt::vformat(tag_particles(ko), korean))};
}

Text operator+(const Text& a, const Text& b) { return {a.en + b.en, a.ko + b.ko}; }

std::string counted(std::int64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Text counted(std::int64_t count, std::string_view noun, std::string_view korean_noun) {
  return {counted(count, noun), fmt::format("{} {}개", korean_noun, count)};
}

}  // namespace gridwalk
