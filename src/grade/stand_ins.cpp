#include "grade/stand_ins.hpp"

#include <algorithm>
#include <deque>

#include "core/failure.hpp"
#include "report/quoting.hpp"
#include "run/messages.hpp"
#include "run/program_runner.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

constexpr Limits kHelperLimits{.seconds = 20, .megabytes = 2048};
constexpr std::size_t kLinesQuoted = 14;

std::string quoted_block(std::string_view text) {
  return trimmed(text).empty() ? ""
                               : "\n  " + joined(lines_of(excerpt(text, kLinesQuoted)), "\n  ");
}

}  // namespace

/// A program that is trusted, and not judged.
class StandIns::Helper {
 public:
  Helper(os::Supervisor& supervisor, Text title, const BuildRequest& request, int jobs)
      : supervisor_(supervisor),
        title_(std::move(title)),
        folder_(supervisor),
        program_(build_program(supervisor, folder_.path(), request)),
        runner_(supervisor, program_, {.judge = Judge::other, .jobs = jobs}),
        jobs_(jobs) {
    if (program_.compile_error)
      blame({"does not compile:", "컴파일되지 않습니다."}, *program_.compile_error);
  }

  Execution run_on(const std::string& input, Runner::Mode mode) {
    for (std::size_t job = 0; job < jobs_.size(); ++job) {
      if (const std::unique_lock idle(jobs_[job], std::try_to_lock); idle)
        return runner_.run(input, mode, static_cast<int>(job));
    }
    const std::lock_guard first(jobs_.front());
    return runner_.run(input, mode, 0);
  }

  Execution run_with(const CommandLine& arguments) {
    const os::ScratchFolder folder(supervisor_);
    Execution execution = run_limited(supervisor_,
                                      {.command = program_.usual.command + arguments,
                                       .folder = folder.path(),
                                       .environment = program_.environment},
                                      kHelperLimits);
    execution.errors = under_name(program_.name, execution.errors, program_);
    return execution;
  }

  /// `occasion` says what it was run on, and ends with a colon if anything is to follow.
  std::string output_of(Execution execution, const std::function<Text()>& occasion) const {
    if (execution.end == Execution::End::finished) return std::move(execution.output);
    const Verdict verdict = judge(execution, "");
    const Text said = trimmed(execution.errors).empty() ? Text{} : Text{"\nIt says:", "\n메시지:"};
    blame(Text{"fails ({}) {}", "실패했습니다({}). {}"}.with(name_of(verdict), occasion()) + said,
          execution.errors);
  }

  [[noreturn]] void blame(const Text& fault, std::string_view quotation) const {
    throw UsageError(Text{"{} {} {}{}", "{} {}이 {}{}"}.with(title_, printable_line(program_.path),
                                                             fault, quoted_block(quotation)));
  }

 private:
  os::Supervisor& supervisor_;
  Text title_;
  os::ScratchFolder folder_;
  Program program_;
  ProgramRunner runner_;
  std::deque<std::mutex> jobs_;
};

StandIns::StandIns(os::Supervisor& supervisor, const Grading& grading, const OwnCases& own,
                   int jobs)
    : own_(own) {
  const auto request_for = [&](const std::string& file, std::array<Sample, 2> samples) {
    return BuildRequest{file,
                        language_of(file),
                        Judge::other,
                        {kHelperLimits, kHelperLimits.seconds},
                        std::move(samples),
                        grading.tools,
                        !grading.cold,
                        false};
  };
  if (!grading.generator.empty()) {
    generator_ = std::make_unique<Helper>(supervisor, Text{"the generator", "입력 생성기"},
                                          request_for(grading.generator, {}), 1);
  }
  if (grading.against.empty()) return;
  // Its answers are not known yet, so it is held only to following its input.
  const auto [first, second] = sample_inputs();
  right_ =
      std::make_unique<Helper>(supervisor, Text{"the right program", "정답 코드"},
                               request_for(grading.against, {{{first, "?"}, {second, "?"}}}), jobs);
  for (const TestCase& test : own.cases) {
    const auto known = own.answers.find(test.make());
    if (known == own.answers.end() ||
        same_tokens(known->second, ask_right_program(known->first, Runner::Mode::quick)))
      continue;
    right_->blame(
        Text{"does not print the answer that {} has beside it", "{}의 .out 파일과 다른 답을 냅니다"}
            .with(printable_line(test.name)),
        "");
  }
}

StandIns::~StandIns() = default;

std::string StandIns::remembered(const std::string& question,
                                 const std::function<std::string()>& ask) {
  constexpr std::size_t kMostBytes = std::size_t{128} << 20;
  std::unique_lock lock(remembering_);
  if (const auto known = memory_.find(question); known != memory_.end()) return known->second;
  lock.unlock();
  std::string reply = ask();
  lock.lock();
  bytes_remembered_ += question.size() + reply.size();
  // The first reply stands, in case a generator ignores its seed.
  return bytes_remembered_ > kMostBytes ? reply
                                        : memory_.emplace(question, std::move(reply)).first->second;
}

std::string StandIns::generate(std::uint64_t seed, int size) {
  return remembered(fmt::format("input {} {}", seed, size), [&] {
    const auto occasion = [&] {
      return Text{"with SEED {} and SIZE {}.", "SEED는 {}, SIZE는 {}입니다."}.with(seed, size);
    };
    std::string input = generator_->output_of(
        generator_->run_with({std::to_string(seed), std::to_string(size)}), occasion);
    if (trimmed(input).empty())
      generator_->blame(Text{"prints nothing ", "아무것도 출력하지 않습니다. "} + occasion(), "");
    return input;
  });
}

std::string StandIns::ask_right_program(const std::string& input, Runner::Mode mode) {
  return right_->output_of(right_->run_on(input, mode), [&] {
    return Text{"on this input, which may itself be at fault:{}",
                "입력이 잘못되었을 수도 있습니다:{}"}
        .with(quoted_block(input));
  });
}

std::string StandIns::answer(const std::string& input) {
  if (const auto known = own_.answers.find(input); known != own_.answers.end())
    return known->second;
  return remembered("answer " + input,
                    [&] { return ask_right_program(input, Runner::Mode::quick); });
}

void StandIns::confirm(const Trial& failure) {
  const auto is_blank = [](const Sample& sample) { return trimmed(sample.answer).empty(); };
  if (const auto known = samples(); right_ && trimmed(failure.expected).empty() &&
                                    std::all_of(known.begin(), known.end(), is_blank))
    right_->blame({"prints nothing on any input that was tried",
                   "시도한 어느 입력에서도 아무것도 출력하지 않습니다"},
                  "");
  if (!right_ ||
      same_tokens(failure.expected, ask_right_program(failure.input, Runner::Mode::ordinary)))
    return;
  right_->blame({"answers this input differently from run to run:",
                 "이 입력에서 실행할 때마다 다른 답을 냅니다:"},
                failure.input);
}

std::array<std::string, 2> StandIns::sample_inputs() {
  if (own_.cases.size() > 1 || !generator_)
    return {own_.cases.front().make(), own_.cases[own_.cases.size() / 2].make()};
  return {generate(1, 2), generate(2, 10)};
}

std::array<Sample, 2> StandIns::samples() {
  const auto [first, second] = sample_inputs();
  return {{{first, answer(first)}, {second, answer(second)}}};
}

}  // namespace gridwalk
