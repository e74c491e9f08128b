#include <exception>
#include <gridwalk/error.hpp>
#include <new>

#include "cli/arguments.hpp"
#include "core/failure.hpp"
#include "os/signals.hpp"

namespace gridwalk::cli {
namespace {

ExitCode run(std::span<char*> arguments) {
  Console console;
  try {
    auto [command, options] = parse_arguments(arguments.subspan(1), console);
    if (command == nullptr) return kDone;
    options.invoked_as = arguments.front();
    console.choose_language(options.language);
    return command(options, console);
  } catch (const InputError& error) {
    console.remark(error.what());
    return kUnusable;
  } catch (const UsageError& error) {
    console.error(error.what());
    return kUnusable;
  } catch (const os::Interrupted& interrupted) {
    os::die_of(interrupted);
    return kFailed;
  } catch (const Console::ReaderGone&) {
    return kFailed;
  } catch (const std::bad_alloc&) {
    console.error("not enough memory for this input");
    return kFailed;
  } catch (const std::exception& error) {
    console.error(error.what());
    return kFailed;
  }
}

}  // namespace
}  // namespace gridwalk::cli

int main(int argc, char** argv) {
  // A write that fails is to end in exit code 3, after the usual cleaning up.
  gridwalk::os::survive_failed_writes();
  return argc > 0 ? gridwalk::cli::run(std::span(argv, argc)) : gridwalk::cli::kUnusable;
}
