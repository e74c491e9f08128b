#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/command_line.hpp"
#include "judge/runner.hpp"
#include "judge/submission.hpp"
#include "run/tracer.hpp"

namespace gridwalk {

/// One way to start a program.
struct Start {
  CommandLine command;
  CommandLine warm_host;  ///< Runs case after case in one runtime; see warm_host.hpp.
  Limits limits;
  /// It may be built with a sanitizer, which reserves terabytes, so only the watchdog limits it.
  bool reserves_freely = false;
  std::optional<int> stack_megabytes;  ///< Only where it is smaller than usual.
};

/// A start without one of the judge's restrictions, for a program that crashes under it.
struct Leniency {
  Start start;
  /// What the judge has against the program, if the restriction could explain this crash.
  std::function<std::optional<Advice>(const Execution& crash)> objection;
};

/// A learner's program, ready to start.
struct Program : Submission {
  Start usual;
  std::optional<Leniency> lenient;
  std::optional<Start> pypy;       ///< Where the judge has PyPy and `usual` is CPython.
  bool slower_than_judge = false;  ///< The same, whether or not this machine has PyPy.
  CommandLine sanitized_command;
  std::function<Tracer()> build_tracer;  ///< Put off, since a right program needs none.
  std::vector<std::string> environment;
  bool has_input_txt = false;  ///< It finds the case under that name too.
  std::string copy_name;       ///< The name that compilers and stack traces know it by.
  std::filesystem::path copy_folder;
};

/// A command as the learner typed it. It will run in another folder, so paths become absolute.
Program command_program(const CommandLine& words, Limits limits);

}  // namespace gridwalk
