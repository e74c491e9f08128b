#include "cli/syntax.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <gridwalk/gridwalk.hpp>

#include "text/errors.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {
namespace {

CommandSpec spec_of(const CLI::App& app) {
  CommandSpec spec{app.get_name(), app.get_description(), app.get_footer()};
  for (const CLI::Option* option : app.get_options()) {
    OptionSpec& entry = spec.options.emplace_back();
    for (const std::string& name : option->get_snames()) entry.names.push_back("-" + name);
    for (const std::string& name : option->get_lnames()) entry.names.push_back("--" + name);
    if (entry.names.empty()) entry.names.push_back(option->get_name());
    if (option->get_expected_max() > 0) entry.value = option->get_type_name();
    entry.summary = option->get_description();
    if (!option->get_envname().empty()) entry.summary += " (or $" + option->get_envname() + ")";
  }
  for (const CLI::App* command : app.get_subcommands({}))
    spec.commands.push_back(spec_of(*command));
  return spec;
}

/// CLI11 words its errors in English, and keeps nothing else of them.
Text text_of_parse_error(const CLI::ParseError& error) {
  const std::string english = printable_line(error.what());
  const std::vector<std::string_view> words = words_of(english);
  const std::string first = replaced(words.front(), ":", "");
  Text text{"", "{0}"};
  if (dynamic_cast<const CLI::RequiredError*>(&error) != nullptr) text.ko = "{1} 인자가 필요합니다";
  if (dynamic_cast<const CLI::ExtrasError*>(&error) != nullptr)
    text.ko = "알 수 없는 인자입니다:{3}";
  if (dynamic_cast<const CLI::ExcludesError*>(&error) != nullptr)
    text.ko = "{1}과 {2}은 함께 쓸 수 없습니다";
  if (dynamic_cast<const CLI::ArgumentMismatch*>(&error) != nullptr)
    text.ko = "{1} 옵션에는 값을 하나 주어야 합니다";
  if (dynamic_cast<const CLI::ConversionError*>(&error) != nullptr)
    text.ko = "쓸 수 없는 값입니다:{3}";
  return {english,
          text.with(english, first, words.back(), english.substr(english.find(':') + 1)).ko};
}

CLI::Option& last_option(CLI::App& app) { return *app.get_options().back(); }

}  // namespace

Syntax Syntax::command(const char* name, const Text& summary, const std::function<void()>& chosen) {
  CLI::App& app = *app_.add_subcommand(name, summary.in(language_));
  app.callback(chosen);
  app.get_help_ptr()->group(app_.get_help_ptr()->get_group());
  return {app, language_};
}

void Syntax::footer(const Text& text) { app_.footer(text.in(language_)); }

void Syntax::flag(const char* name, bool& target, const Text& summary) {
  app_.add_flag(name, target, summary.in(language_));
}

void Syntax::text(const char* name, const char* value, std::string& target, const Text& summary) {
  app_.add_option(name, target, summary.in(language_))->type_name(value);
}

void Syntax::texts(const char* name, std::vector<std::string>& target, const Text& summary) {
  app_.add_option(name, target, summary.in(language_))->type_name("");
}

void Syntax::add_checked(const char* name, const char* value, const Text& summary,
                         const Text& expected,
                         const std::function<bool(const std::string&)>& take) {
  const auto check = [=](const CLI::results_t& typed) {
    if (!take(typed.front())) throw UsageError(wrong_value(name, typed.front(), expected));
    return true;
  };
  app_.add_option(name, CLI::callback_t(check), summary.in(language_))->type_name(value);
}

void Syntax::choice(const char* name, const char* choices, std::string& target,
                    const Text& summary) {
  add_checked(name, choices, summary,
              {replaced(choices, "|", " or "), replaced(choices, "|", " 또는 ")},
              [&target, all = fmt::format("|{}|", choices)](const std::string& typed) {
                target = typed;
                return !contains(typed, "|") && contains(all, "|" + typed + "|");
              });
}

void Syntax::seconds(const char* name, std::optional<double>& target, const Text& summary) {
  add_checked(name, "SECONDS", summary,
              {"a number of seconds from 0.01 to 3600", "0.01~3600 사이의 초"},
              [&target](const std::string& typed) {
                char* end = nullptr;
                const double seconds = target.emplace(std::strtod(typed.c_str(), &end));
                return *end == '\0' && seconds >= 0.01 && seconds <= 3600;
              });
}

/// CLI11's own conversion would read "-1" as 2^64 - 1 and "010" as 8.
void Syntax::add_number(const char* name, const char* value,
                        const std::function<void(std::uint64_t)>& store, std::uint64_t least,
                        std::uint64_t most, const Text& summary) {
  add_checked(name, value, summary,
              Text{"a whole number from {} to {}", "{}~{} 사이의 정수"}.with(least, most),
              [=](const std::string& typed) {
                const std::optional<std::uint64_t> number = to_number<std::uint64_t>(typed);
                store(number.value_or(0));
                return number && *number >= least && *number <= most;
              });
}

void Syntax::required() { last_option(app_).required(); }
void Syntax::excludes(const char* other) { last_option(app_).excludes(app_.get_option(other)); }
void Syntax::from_environment(const char* variable) { last_option(app_).envname(variable); }

Parser::Parser(const Text& summary, Language language)
    : app_(std::make_unique<CLI::App>(summary.in(language), "gridwalk")), language_(language) {
  const auto say = [&](const char* english, const char* korean) {
    return language == Language::korean ? korean : english;
  };
  app_->option_defaults()->group(say("Options", "옵션"));
  app_->group(say("Subcommands", "명령"));
  app_->set_help_flag("-h,--help",
                      say("Print this help message and exit", "이 도움말을 출력합니다"));
  app_->set_version_flag("--version", "gridwalk " + std::string(version()))
      ->description(say("Display program version information and exit", "버전을 출력합니다"));
  app_->require_subcommand(0, 1);
  if (language != Language::korean) return;
  for (const auto& [english, korean] : {std::pair("Usage", "사용법"),
                                        {"OPTIONS", "옵션"},
                                        {"SUBCOMMAND", "명령"},
                                        {"Positionals", "인자"},
                                        {"REQUIRED", "(필수)"},
                                        {"Excludes", "동시 사용 불가"},
                                        {"Env", "환경 변수"}})
    app_->get_formatter()->label(english, korean);
}

Parser::~Parser() = default;

std::optional<std::string> Parser::parse(std::vector<std::string> words) try {
  std::reverse(words.begin(), words.end());
  app_->parse(words);
  return std::nullopt;
} catch (const CLI::CallForHelp&) {
  return help();
} catch (const CLI::CallForVersion& answer) {
  return std::string(answer.what()) + "\n";
} catch (const CLI::ParseError& error) {
  const auto chosen = app_->get_subcommands();
  throw UsageError(Text{"{}; see `gridwalk {}--help`", "{}. 사용법: `gridwalk {}--help`"}.with(
      text_of_parse_error(error), chosen.empty() ? "" : chosen.front()->get_name() + " "));
}

std::string Parser::help() const { return app_->help(); }
CommandSpec Parser::spec() const { return spec_of(*app_); }

}  // namespace gridwalk::cli
