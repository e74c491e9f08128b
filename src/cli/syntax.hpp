// CLI11, in two languages. It is slow to compile, so it stays behind this header.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cli/manual.hpp"
#include "text/text.hpp"

namespace CLI {  // NOLINT(readability-identifier-naming): the library's name
class App;
}

namespace gridwalk::cli {

/// The options of the program, or of one of its commands. `name` is a positional's, or an option's
/// with its dashes; `value` is what help calls its value.
class Syntax {
 public:
  Syntax(CLI::App& app, Language language) : app_(app), language_(language) {}

  Syntax command(const char* name, const Text& summary, const std::function<void()>& chosen);
  void footer(const Text& text);

  void flag(const char* name, bool& target, const Text& summary);
  void text(const char* name, const char* value, std::string& target, const Text& summary);
  void texts(const char* name, std::vector<std::string>& target, const Text& summary);
  /// `choices` are as in "en|ko".
  void choice(const char* name, const char* choices, std::string& target, const Text& summary);
  void seconds(const char* name, std::optional<double>& target, const Text& summary);
  template <class Target>
  void number(const char* name, const char* value, Target& target, std::uint64_t least,
              std::uint64_t most, const Text& summary) {
    add_number(
        name, value, [&target](std::uint64_t number) { target = number; }, least, most, summary);
  }

  // Of the option that was added last:
  void required();
  void excludes(const char* other);
  void from_environment(const char* variable);

 private:
  void add_number(const char* name, const char* value,
                  const std::function<void(std::uint64_t)>& store, std::uint64_t least,
                  std::uint64_t most, const Text& summary);
  void add_checked(const char* name, const char* value, const Text& summary, const Text& expected,
                   const std::function<bool(const std::string&)>& take);

  CLI::App& app_;
  Language language_;
};

class Parser {
 public:
  Parser(const Text& summary, Language language);
  ~Parser();

  Syntax syntax() { return {*app_, language_}; }
  /// Returns what to print in answer to --help or --version. Throws UsageError.
  std::optional<std::string> parse(std::vector<std::string> words);
  std::string help() const;
  CommandSpec spec() const;

 private:
  std::unique_ptr<CLI::App> app_;
  Language language_;
};

}  // namespace gridwalk::cli
