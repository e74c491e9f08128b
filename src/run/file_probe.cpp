#include "run/file_probe.hpp"

#include <tuple>
#include <utility>

#include "text/strings.hpp"

namespace gridwalk {
namespace {

/// A program that finds no input often spins.
Program with_little_time(Program program) {
  constexpr double kSeconds = 2;
  program.usual.limits.seconds = kSeconds;
  if (program.lenient) program.lenient->start.limits.seconds = kSeconds;
  program.pypy.reset();
  return program;
}

bool is_finished(const Execution& execution) { return execution.end == Execution::End::finished; }

bool end_alike(const Execution& a, const Execution& b) {
  if (a.end != b.end) return false;
  if (is_finished(a)) return a.output == b.output;
  return std::tie(a.line, a.exit_code, a.signal) == std::tie(b.line, b.exit_code, b.signal);
}

}  // namespace

FileProbe::FileProbe(os::Supervisor& supervisor, Program program, const BuildRequest& request)
    : request_(request),
      program_(with_little_time(std::move(program))),
      runner_(supervisor, program_, {.judge = request.judge}),
      first_{run(0), run(1)} {}

Execution FileProbe::run(int sample) {
  return runner_.run(request_.samples[sample].input, Runner::Mode::ordinary, 0);
}

bool FileProbe::is_right() const {
  const auto answers = [this](int sample) {
    return is_finished(first_[sample]) &&
           words_of(first_[sample].output) == words_of(request_.samples[sample].answer);
  };
  return answers(0) && answers(1);
}

bool FileProbe::repeats_itself(int times) {
  for (int index = 0; index < 2 * times; ++index) {
    if (!end_alike(run(index % 2), first_[index % 2])) return false;
  }
  return true;
}

bool FileProbe::follows_input() {
  // After a failed freopen(), C works on whatever its variables held, which differs by chance.
  const bool native =
      program_.language == SourceLanguage::c || program_.language == SourceLanguage::cpp;
  return (is_finished(first_[0]) || is_finished(first_[1])) && !end_alike(first_[0], first_[1]) &&
         repeats_itself(native ? 8 : 1);
}

bool FileProbe::differs_from(const FileProbe& other) {
  return !(end_alike(first_[0], other.first_[0]) && end_alike(first_[1], other.first_[1])) &&
         repeats_itself(1);
}

}  // namespace gridwalk
