#include <nlohmann/json.hpp>

#include "report/check_boards.hpp"
#include "report/check_result.hpp"
#include "report/survey.hpp"
#include "text/strings.hpp"

namespace gridwalk {

using Json = nlohmann::ordered_json;

std::string json_of(const CheckResult& result, Language language) {
  const Finding& finding = result.finding;
  Json line{{"problem", result.problem != nullptr ? Json(result.problem->name()) : Json()},
            {"program", result.label},
            {"verdict", code_of(finding.verdict)},
            {"seed", result.seed},
            {"cases", finding.inputs_run},
            {"counterexample", nullptr},
            {"mistakes", Json::array()},
            {"notes", Json::array()}};
  if (const std::optional<Trial>& trial = finding.counterexample) {
    const std::optional<int> crash_line = finding.crash_line();
    line["counterexample"] = {{"input", trial->input},
                              {"expected", trial->expected},
                              {"actual", trial->execution.output},
                              {"stderr", trial->execution.errors},
                              {"line", crash_line ? Json(*crash_line) : Json()},
                              {"found_on", finding.first_failing_case}};
  }
  line["divergence"] = nullptr;
  if (const std::optional<Follower>& follower = finding.follower;
      follower && follower->divergence) {
    const Divergence& found = *follower->divergence;
    const std::string& name = follower->variable.name;
    line["divergence"] = {{"step", found.step.number},
                          {"variable", name.empty() ? Json() : Json(name)},
                          {"row", found.differences.front().index.row},
                          {"column", found.differences.front().index.col},
                          {"expected", expected_value(result, *follower)},
                          {"actual", actual_value(result, *follower)},
                          {"line", found.line ? Json(*found.line) : Json()}};
    if (found.earliest) line["divergence"]["earliest_step"] = found.earliest->number;
  }
  for (const Diagnosis& diagnosis : finding.diagnoses) {
    line["mistakes"].push_back(
        {{"id", diagnosis.mistake->id}, {"explanation", explanation_of(diagnosis).in(language)}});
  }
  for (const Advice& advice : result.advice)
    line["notes"].push_back({{"id", advice.id},
                             {"text", advice.text.in(language)},
                             {"judge_objects", advice.judge_objects}});
  if (result.program.compile_error) line["compile_error"] = *result.program.compile_error;

  // JSON allows these control characters as they are, but a terminal would obey them.
  std::string text =
      replaced(line.dump(-1, ' ', false, Json::error_handler_t::replace), "\x7f", "\\u007f");
  for (int code = 0x80; code <= 0x9F; ++code) {
    text = replaced(text, std::string{'\xC2', static_cast<char>(code)},
                    fmt::format("\\u{:04x}", code));
  }
  return text + '\n';
}

Standing standing_of(std::string_view json) {
  const Json line = Json::parse(json);
  const auto text = [](const Json& value) {
    return value.is_string() ? value.get<std::string>() : "";
  };
  Standing standing{text(line["program"]), text(line["problem"]), text(line["verdict"])};
  for (const Json& mistake : line["mistakes"])
    standing.mistakes.push_back({text(mistake["id"]), text(mistake["explanation"])});
  for (const Json& note : line["notes"])
    standing.notes.push_back({text(note["id"]), text(note["text"])});
  if (const Json& found = line["divergence"]; found.is_object()) {
    standing.place = Text{"{}[{}][{}] in step {}", "{3}단계의 {0}[{1}][{2}]"}.with(
        text(found["variable"]), found["row"].dump(), found["column"].dump(), found["step"].dump());
  } else if (const Json& trial = line["counterexample"];
             trial.is_object() && trial["line"].is_number()) {
    standing.place = Text{"line {}", "{}행"}.with(trial["line"].dump());
  }
  return standing;
}

}  // namespace gridwalk
