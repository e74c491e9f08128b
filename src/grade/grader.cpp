#include "grade/grader.hpp"

#include "check/outside.hpp"
#include "os/signals.hpp"
#include "run/program_runner.hpp"

namespace gridwalk {
namespace {

constexpr const char* kLastCounterexample = "last-counterexample";
/// What most of the exam's problems allow.
constexpr Limits kUsualLimits{.seconds = 2, .megabytes = 512};

Judge judge_of(const Solution& solution) {
  return solution.problem != nullptr ? solution.problem->facts().judge : Judge::other;
}

Allowance allowance_for(const Solution& solution, SourceLanguage language, const Grading& grading) {
  const StatedLimits stated =
      solution.problem != nullptr ? solution.problem->facts().stated : StatedLimits{kUsualLimits};
  Allowance allowance = allowance_for(judge_of(solution), stated, language);
  if (grading.no_allowance) allowance = {stated.base, stated.base.seconds};
  if (const std::optional<double> seconds = grading.time_limit)
    allowance = {{*seconds, allowance.limits.megabytes}, *seconds};
  if (grading.memory_limit) allowance.limits.megabytes = *grading.memory_limit;
  return allowance;
}

/// Fewer where each case may cost the start of a runtime.
int usual_random_cases(const Solution& solution) {
  if (solution.file.empty() || solution.problem == nullptr) return 200;
  const SourceLanguage language = language_of(solution.file);
  return language == SourceLanguage::c || language == SourceLanguage::cpp ? 1000 : 400;
}

std::array<Sample, 2> samples_of(const Problem& problem) {
  const auto [example, other] = contrasting_inputs(problem);
  return {{{example, problem.solve(example)}, {other, problem.solve(other)}}};
}

}  // namespace

Grader::Grader(Grading grading, OwnCases own, int jobs)
    : grading_(std::move(grading)), own_(std::move(own)), jobs_(jobs) {}

void Grader::prepare_stand_ins() {
  stand_ins_ = std::make_unique<StandIns>(supervisor_, grading_, own_, jobs_);
}

Program Grader::build(const Solution& solution, const std::filesystem::path& folder) {
  // A command gets the base limits, as C does.
  if (solution.file.empty())
    return command_program(solution.command,
                           allowance_for(solution, SourceLanguage::c, grading_).limits);
  const SourceLanguage language = language_of(solution.file);
  return build_program(
      supervisor_, folder,
      {solution.file, language, judge_of(solution), allowance_for(solution, language, grading_),
       solution.problem != nullptr ? samples_of(*solution.problem) : stand_ins_->samples(),
       grading_.tools, !grading_.cold, !grading_.no_sanitizer});
}

CheckPlan Grader::plan_for(const Solution& solution, int jobs) const {
  CheckPlan plan{.seed = grading_.seed,
                 .jobs = jobs,
                 .random_cases = grading_.random.value_or(usual_random_cases(solution)),
                 .own_cases = own_.cases,
                 .own_cases_only = own_.in_place_of_suite,
                 .investigate = !grading_.no_shrink};
  if (!grading_.random) plan.time_for_random_cases = std::chrono::seconds(90);
  return plan;
}

Finding Grader::examine(const Solution& solution, Runner& runner, const CheckPlan& plan,
                        Progress& progress) {
  if (solution.problem != nullptr) return check(*solution.problem, runner, plan, progress);
  Outside outside{[this](const std::string& input) { return stand_ins_->answer(input); }};
  if (stand_ins_->has_generator())
    outside.generate = [this](std::uint64_t seed, int size) {
      return stand_ins_->generate(seed, size);
    };
  Finding finding = check(outside, runner, plan, progress);
  if (finding.counterexample) stand_ins_->confirm(*finding.counterexample);
  return finding;
}

/// An earlier failure may have kept the check from a case, so this runs it to be sure.
bool Grader::passes(const std::string& input, const CheckResult& result, Runner& runner) {
  const Finding& finding = result.finding;
  if (finding.verdict == Verdict::accepted) return true;
  if (finding.first_failing_case == kLastCounterexample) return false;
  if (finding.counterexample && finding.counterexample->input == input) return false;
  const std::string right =
      result.problem != nullptr ? result.problem->solve(input) : stand_ins_->answer(input);
  return judge(runner.run(input, Runner::Mode::load, 0), right) == Verdict::accepted;
}

CheckResult Grader::grade(const Solution& solution, int jobs, Progress& progress,
                          LastCounterexample* last) {
  const os::ScratchFolder folder(supervisor_);
  const Program program = build(solution, folder.path());
  CheckResult result{.problem = solution.problem,
                     .label = solution.file.empty() ? program.name : solution.file,
                     .program = static_cast<const Submission&>(program),
                     .limits = program.usual.limits,
                     .seed = grading_.seed};
  if (program.compile_error) {
    result.finding.verdict = Verdict::compile_error;
  } else {
    CheckPlan plan = plan_for(solution, jobs);
    if (last != nullptr)
      plan.own_cases.insert(plan.own_cases.begin(), literal_case(kLastCounterexample, last->input));
    const auto work_in = [problem = solution.problem](std::string_view input) {
      return problem != nullptr ? reference_seconds(*problem, input) : 0;
    };
    ProgramRunner runner(supervisor_, program, {judge_of(solution), jobs, work_in});
    result.finding = examine(solution, runner, plan, progress);
    if (last != nullptr) last->passes = passes(last->input, result, runner);
  }
  os::throw_if_interrupted();
  for (const auto& part : {program.advice, own_.advice, advice_on(result)})
    result.advice.insert(result.advice.end(), part.begin(), part.end());
  return result;
}

}  // namespace gridwalk
