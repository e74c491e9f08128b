// The one description of the command line.
#include "cli/arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <gridwalk/gridwalk.hpp>

#include "cli/manual.hpp"
#include "core/failure.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk::cli {
namespace {

/// CLI11's own conversion would read "-1" as 2^64 - 1 and "010" as 8.
CLI::Validator whole_number(std::uint64_t least, std::uint64_t most) {
  const auto normalise = [=](std::string& text) -> std::string {
    const std::optional<std::uint64_t> value = to_number<std::uint64_t>(text);
    if (!value || *value < least || *value > most) {
      return fmt::format("found '{}', expected a whole number from {} to {}", text, least, most);
    }
    text = std::to_string(*value);
    return {};
  };
  return {normalise, ""};
}

template <class Number>
CLI::Option* add_number(CLI::App& app, const char* name, Number& value, std::uint64_t least,
                        std::uint64_t most, const char* summary) {
  return app.add_option(name, value, summary)->transform(whole_number(least, most))->type_name("N");
}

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

class Parser {
 public:
  /// Describing the commands takes longer than solving a small input, so `solve` skips the others.
  explicit Parser(bool only_solving) {
    app_.set_version_flag("--version", "gridwalk " + std::string(version()));
    app_.require_subcommand(0, 1);
    app_.footer(
        "Examples:\n"
        "  gridwalk solve dice --example\n"
        "  gridwalk solve 1953 input.txt\n"
        "  gridwalk check dice Main.java\n"
        "  gridwalk show dragon --example\n"
        "  gridwalk info dragon --approach\n"
        "\n"
        "Exit codes: 0 done, 1 the program or input examined fails, 2 unusable command line or\n"
        "input, 3 gridwalk could not do its work.");
    add_solving_commands();
    if (only_solving) return;
    add_check_command();
    add_show_command();
    add_generating_commands();
    add_catalog_commands();
    add_manual_command();
  }

  Invocation parse(std::vector<std::string> words, Console& console) {
    reject_unknown_command(words);
    if (!words.empty() && words.front() == "check") {
      const auto dashes = std::find(words.begin(), words.end(), "--");
      if (dashes != words.end()) options_.command.assign(dashes + 1, words.end());
      words.erase(dashes, words.end());
    }
    try {
      std::reverse(words.begin(), words.end());
      app_.parse(words);
    } catch (const CLI::CallForHelp&) {
      console.print(app_.help());
      return {};
    } catch (const CLI::CallForVersion& answer) {
      console.print(std::string(answer.what()) + "\n");
      return {};
    } catch (const CLI::ParseError& error) {
      const auto chosen = app_.get_subcommands();
      throw UsageError(fmt::format("{}; see `gridwalk {}--help`", printable_line(error.what()),
                                   chosen.empty() ? "" : chosen.front()->get_name() + " "));
    }
    if (!manual_.empty()) {
      const CommandSpec spec = spec_of(app_);
      console.print(manual_ == "man"
                        ? man_page(spec)
                        : (manual_ == "bash" ? bash_completion : zsh_completion)(spec));
      return {};
    }
    if (command_ == nullptr) throw UsageError("no command given\n\n" + app_.help());
    return {command_, options_};
  }

 private:
  CLI::App& add(const char* name, const char* summary, Command command, const char* examples) {
    CLI::App& app = *app_.add_subcommand(name, summary);
    app.callback([this, command] { command_ = command; });
    app.footer(std::string("Examples:\n") + examples);
    app.add_option("--lang", options_.language, "Language of explanations (default: the locale's)")
        ->check(CLI::IsMember({"en", "ko"}).description(""))
        ->type_name("en|ko");
    return app;
  }

  void add_problem(CLI::App& app) {
    app.add_option("PROBLEM", options_.problem, "A name, the judge's number or the Korean title")
        ->required()
        ->type_name("");
  }

  void add_input(CLI::App& app) {
    add_problem(app);
    auto* file = app.add_option("FILE", options_.file, "The input (default, or -: standard input)");
    file->type_name("");
    app.add_flag("--example", options_.example, "Use the built-in example")->excludes(file);
  }

  void add_catalog_commands() {
    add("list", "List the problems", list_command, "  gridwalk list")
        .add_flag("--json", options_.json, "Print a JSON array");

    CLI::App& info = add("info", "Show a problem's rules, limits, example and known mistakes",
                         info_command, "  gridwalk info 14499\n  gridwalk info pipes --approach");
    add_problem(info);
    info.add_flag("--approach", options_.approach,
                  "Explain the idea that solves it, in place of the mistakes");
  }

  void add_solving_commands() {
    add_input(add("solve", "Print the answer, exactly as the judge wants it", solve_command,
                  "  gridwalk solve dice input.txt\n  gridwalk solve dragon --example"));
    add_input(add("validate", "Tell whether an input is within the official limits",
                  validate_command, "  gridwalk validate pipes input.txt"));
  }

  void add_seed(CLI::App& app) {
    add_number(app, "--seed", options_.seed, 0, UINT64_MAX,
               "The same seed gives the same inputs (default: 1)");
  }

  void add_generating_commands() {
    CLI::App& gen = add("gen", "Print one generated input, within the official limits", gen_command,
                        "  gridwalk gen dice --seed 7\n  gridwalk gen pipes --family all-crosses");
    add_problem(gen);
    add_seed(gen);
    gen.add_option("--family", options_.family, "The kind of input (default: a random one)")
        ->type_name("NAME");
    gen.add_flag("--list", options_.list_families, "List the families");

    CLI::App& cases = add("cases", "Write the test suite as NAME.in and NAME.out", cases_command,
                          "  gridwalk cases dice test && oj test -c ./a.out");
    add_problem(cases);
    cases.add_option("DIR", options_.output, "The folder to write to")->required()->type_name("");
    add_seed(cases);
    add_number(cases, "--random", options_.random, 0, 100'000,
               "Random cases after the fixed ones (default: 20)");
    cases.add_flag("--force", options_.force, "Overwrite files that have other content");
  }

  void add_check_command() {
    CLI::App& check = add(
        "check", "Judge your program, shrink its failure and name the mistake", check_command,
        "  gridwalk check dice Main.java\n  gridwalk check pipes --watch solution.py\n"
        "  gridwalk check dragon -- ./a.out\n\nThis runs your code with your rights. It is not a sandbox.");
    add_problem(check);
    check
        .add_option("SOURCE", options_.sources,
                    "C, C++, Java, Python or JavaScript; or use -- COMMAND...")
        ->type_name("");
    check.add_flag("--json", options_.json, "Print one line of JSON for each program");
    add_seed(check);
    add_number(check, "--jobs", options_.jobs, 1, 256,
               "Cases to run at once (default: one a core)");
    add_number(check, "--random", options_.random, 0, 100'000'000,
               "Random cases after the fixed suite");
    auto* cases = check.add_option("--cases", options_.cases, "Also run your own NAME.in files")
                      ->type_name("DIR");
    check.add_option("--input", options_.input, "Run this case in place of the suite")
        ->type_name("FILE")
        ->excludes(cases);
    check.add_option("--save", options_.save, "Keep the counterexample as .in and .out")
        ->type_name("DIR");
    check.add_option("--report", options_.report, "Write the finding and its replay as a page")
        ->type_name("FILE.html");
    check.add_flag("--watch", options_.watch, "Check again on each save");
    check.add_flag("--cold", options_.cold, "Start a new process for every case");
    check.add_flag("--no-shrink", options_.no_shrink,
                   "Report the first failure as it is, with no mistake named");
    check.add_flag("--no-sanitizer", options_.no_sanitizer, "Skip the second build of C and C++");
    add_judge_options(check);
  }

  void add_judge_options(CLI::App& check) {
    check
        .add_option("--time-limit", options_.time_limit, "CPU time a case, in place of the judge's")
        ->check(CLI::Range(0.01, 3600.0).description(""))
        ->type_name("SECONDS");
    add_number(check, "--memory-limit", options_.memory_limit, 1, 1 << 20,
               "Resident memory, in place of the judge's")
        ->type_name("MB");
    check.add_flag("--no-allowance", options_.no_allowance,
                   "Give Java, Python and JavaScript no extra time or memory");
    const std::array<std::array<const char*, 3>, 6> tools{
        {{"cc", "CC", "The C compiler"},
         {"cxx", "CXX", "The C++ compiler"},
         {"javac", "JAVAC", "The Java compiler"},
         {"java", "JAVA", "The Java runtime"},
         {"python", "PYTHON", "The Python interpreter"},
         {"node", "NODE", "Node.js"}}};
    for (const auto& [name, variable, summary] : tools) {
      check.add_option(std::string("--") + name, options_.tools[name], summary)
          ->envname(variable)
          ->type_name("COMMAND");
    }
  }

  void add_show_command() {
    CLI::App& show =
        add("show", "Play an input step by step, on the terminal or as SVG or HTML", show_command,
            "  gridwalk show dice --example\n  gridwalk show dragon input.txt -o curves.svg\n"
            "  gridwalk show pipes --example --mistake no-entry-check -o compare.html");
    add_input(show);
    auto* step =
        add_number(show, "--step", options_.step, 0, INT64_MAX, "One step; the first is 0");
    show.add_option("--steps", options_.steps, "A range of steps")
        ->type_name("A..B")
        ->excludes(step);
    add_number(show, "--case", options_.case_number, 1, INT64_MAX,
               "Which case of a file of several");
    auto* boards =
        show.add_flag("--boards", options_.boards, "Print each step's board as bare numbers");
    show.add_option("--mistake", options_.mistake, "Play this wrong rule beside the right one")
        ->type_name("ID")
        ->excludes(boards);
    show.add_option("-o,--output", options_.output,
                    "Write FILE.svg (one step) or FILE.html (a player)")
        ->type_name("FILE")
        ->excludes(boards);
  }

  void add_manual_command() {
    add("manual", "Print the man page, or the completions for a shell", nullptr,
        "  source <(gridwalk manual bash)")
        .add_option("KIND", manual_, "What to print")
        ->required()
        ->check(CLI::IsMember({"man", "bash", "zsh"}).description(""))
        ->type_name("man|bash|zsh");
  }

  void reject_unknown_command(const std::vector<std::string>& words) {
    if (words.empty() || words.front().starts_with('-')) return;
    std::vector<std::string> names;
    for (const CLI::App* command : app_.get_subcommands({})) names.push_back(command->get_name());
    if (std::count(names.begin(), names.end(), words.front()) != 0) return;
    const std::string guess = nearest(words.front(), names);
    throw UsageError(fmt::format("unknown command '{}'; {}", printable_line(words.front()),
                                 guess.empty() ? "the commands are " + joined(names, ", ")
                                               : "did you mean '" + guess + "'?"));
  }

  CLI::App app_{"Solves, checks and shows the grid simulations of Korean coding tests.",
                "gridwalk"};
  Options options_;
  Command command_ = nullptr;
  std::string manual_;
};

}  // namespace

Invocation parse_arguments(std::span<char*> arguments, Console& console) {
  const bool solving = !arguments.empty() && std::string_view(arguments.front()) == "solve";
  return Parser(solving).parse({arguments.begin(), arguments.end()}, console);
}

}  // namespace gridwalk::cli
