#include "report/check_boards.hpp"

#include "report/quoting.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

using How = Divergence::How;
using Values = ArrayLog::Variable::Values;

Text words_for(const Divergence::Step& step) {
  return Text{"{} (step {})", "{}({}단계)"}.with(step.name, step.number);
}

/// A follower that diverges, and the words for it.
class Teller {
 public:
  Teller(const CheckResult& result, const Follower& follower)
      : program_(result.program),
        variable_(follower.variable),
        found_(follower.divergence.value()),
        name_(printable_line(variable_.name)) {}

  std::string spelled(std::int64_t value) const {
    if (variable_.values == Values::truths && (value == 0 || value == 1)) {
      if (program_.language == SourceLanguage::python) return value == 0 ? "False" : "True";
      return value == 0 ? "false" : "true";
    }
    return label_of(value);
  }

  Article::Section section() const {
    return {.heading = {"Where your board goes wrong", "내 배열이 틀어지는 곳"},
            .paragraphs = {story() + Text::verbatim(" ") + wrong_cell() + writer()},
            .code = source_line(program_, found_.line),
            .figure = figure()};
  }

 private:
  std::string label_of(std::int64_t value) const {
    if (variable_.values != Values::characters) return std::to_string(value);
    // Among digits, a bare 0 would read as '0'.
    return value > ' ' && value <= '~' ? std::string(1, static_cast<char>(value))
                                       : fmt::format("\\{}", value);
  }

  /// In a sentence, a bare . would end it.
  Text quoted(std::int64_t value) const {
    const std::string word = spelled(value);
    return Text::verbatim(variable_.values == Values::characters ? "'" + word + "'" : word);
  }

  Text subject() const {
    return name_.empty() ? Text{"The board that it prints", "출력한 배열"}
                         : Text{"`{}`", "`{}` 배열"}.with(name_);
  }

  Text story() const {
    if (found_.how == How::goes_on) {
      return Text{"{} is right to the end, which is step {}, but the program goes on. Then",
                  "{}은 마지막인 {}단계까지 맞지만, 프로그램이 거기서 멈추지 않습니다. 그 뒤"}
          .with(subject(), found_.step.number);
    }
    if (found_.how == How::marks_more) {
      return Text{
          "{} gets every right mark, and then one too many, in the last step (step {}) or after it:",
          "{}에 올바른 칸이 모두 표시된 뒤, 마지막인 {}단계나 그 뒤에 칸이 더 표시됩니다."}
          .with(subject(), found_.step.number);
    }
    if (found_.step.name.empty())
      return Text{"{} is wrong once the input is read:", "{}은 입력을 읽은 직후부터 틀립니다."}
          .with(subject());
    const Text step = words_for(found_.step);
    if (found_.earliest && found_.earliest->name.empty()) {
      return Text{"{} is first seen at the end of {}, and is wrong by then:",
                  "{}은 {}에서 처음 확인되는데, 그때 이미 틀립니다. 이 단계가 끝나면"}
          .with(subject(), step);
    }
    if (found_.earliest) {
      return Text{"{} is right until {}, and goes wrong between there and the end of {}. Then",
                  "{}은 {} 전까지 맞고, 거기서부터 {} 사이에 틀어집니다. 그 단계까지 끝나면"}
          .with(subject(), words_for(*found_.earliest), step);
    }
    return (found_.how == How::ends_before
                ? Text{"{} is right until {}, and changes no more. So",
                       "{}은 {} 전까지 맞고, 그 뒤로는 바뀌지 않습니다. 그래서"}
                : Text{"{} is right until {}. Then", "{}은 {} 전까지 맞습니다. 이 단계가 끝나면"})
        .with(subject(), step);
  }

  Text wrong_cell() const {
    const auto [index, expected] = found_.differences.front();
    const Text cell =
        name_.empty()
            ? Text{"row {}, column {} (from 0)", "{}행 {}열(0부터)"}.with(index.row, index.col)
            : Text::verbatim("`{}[{}][{}]`").with(name_, index.row, index.col);
    const Text actual = found_.actual ? quoted(*found_.actual) : Text{"missing", "없음"};
    const Text right = expected ? quoted(*expected) : Text{"marked", "표시된 값"};
    return Text{"{} is {} and should be {}.", "{}의 값이 다릅니다(내 값 {}, 올바른 값 {})."}.with(
        cell, actual, right);
  }

  Text writer() const {
    if (!found_.knows_writer) return {};
    if (found_.line) return {" This line wrote it:", " 이 값을 쓴 줄은 다음과 같습니다."};
    if (found_.how != How::in_step || found_.step.name.empty()) return {};
    if (found_.earliest)
      return {" Nothing wrote it in those steps.", " 그동안 그 칸에 값을 쓴 줄은 없습니다."};
    return {" Nothing wrote it in that step.", " 이 단계에서 그 칸에 값을 쓴 줄은 없습니다."};
  }

  Frame figure() const {
    const auto& excerpt = found_.excerpt;
    Panel own{.title = name_.empty() ? Text{"As printed", "출력한 배열"}
                                     : Text{"Your {}", "내 {}"}.with(name_),
              .cells = Grid<Cell>::from(excerpt.rows(), excerpt.cols(),
                                        [&](Position at) {
                                          return excerpt[at] ? Cell{.label = label_of(*excerpt[at])}
                                                             : Cell{Role::absent};
                                        }),
              .origin = found_.origin,
              .focus = found_.differences.front().index - found_.origin};
    Panel right = own;
    right.title = {"The rule", "올바른 규칙"};
    std::vector<Key> legend{{Cell{Role::danger}, {"differs", "다른 칸"}}};
    for (const auto& [index, expected] : found_.differences) {
      const Position at = index - found_.origin;
      if (!own.cells.contains(at)) continue;
      own.cells[at].role = Role::danger;
      right.cells[at] = {Role::danger, expected ? label_of(*expected) : "*"};
      if (!expected && legend.size() == 1)
        legend.push_back({right.cells[at], {"any mark", "표시된 칸"}});
    }
    return {.panels = {std::move(right), std::move(own)}, .legend = std::move(legend)};
  }

  const Submission& program_;
  const ArrayLog::Variable& variable_;
  const Divergence& found_;
  std::string name_;
};

Text what_a_right_board_leaves(const Follower& follower) {
  if (follower.is_of_marks) {
    return {
        "On the counterexample, {} marks the right cells after every step. They do not decide the answer alone: look at the values that mark them, at what else the program keeps, and at how the answer is worked out.",
        "반례에서 {}에 표시된 칸은 모든 단계에서 맞습니다. 답은 그것만으로 정해지지 않습니다. 표시에 쓴 값, 그 밖에 따로 저장하는 상태, 답을 계산하는 코드를 살펴보세요."};
  }
  return {
      "On the counterexample, {} is right after every step. It does not decide the answer alone: look at what else the program keeps, and at how the answer is worked out.",
      "반례에서 {}은 모든 단계에서 맞습니다. 답은 그것만으로 정해지지 않습니다. 그 밖에 따로 저장하는 상태와 답을 계산하는 코드를 살펴보세요."};
}

}  // namespace

std::string expected_value(const CheckResult& result, const Follower& follower) {
  const std::optional<std::int64_t> value =
      follower.divergence.value().differences.front().expected;
  return value ? Teller(result, follower).spelled(*value) : "marked";
}

std::string actual_value(const CheckResult& result, const Follower& follower) {
  const std::optional<std::int64_t> value = follower.divergence.value().actual;
  return value ? Teller(result, follower).spelled(*value) : "missing";
}

std::optional<Article::Section> divergence_section(const CheckResult& result) {
  const std::optional<Follower>& follower = result.finding.follower;
  if (!follower || !follower->divergence) return std::nullopt;
  return Teller(result, *follower).section();
}

std::optional<Advice> advice_on_right_boards(const CheckResult& result) {
  const std::optional<Follower>& follower = result.finding.follower;
  if (!follower || follower->divergence) return std::nullopt;
  const std::string name = printable_line(follower->variable.name);
  const Text subject = name.empty() ? Text{"the board that it prints", "출력한 배열"}
                                    : Text{"`{}`", "`{}` 배열"}.with(name);
  if (!follower->settles_answer) {
    if (!result.finding.is_unexplained()) return std::nullopt;
    return Advice{"fault-beside-board", what_a_right_board_leaves(*follower).with(subject)};
  }
  return Advice{
      "boards-agree",
      Text{
          "On the counterexample, {} is right after every step, so the fault is in counting or printing: look at how the answer is worked out, and at the variables that go into it.",
          "반례에서 {}은 모든 단계에서 맞습니다. 따라서 답을 세거나 출력하는 부분이 틀렸습니다. 답을 계산하는 코드와 거기에 쓰이는 변수를 살펴보세요."}
          .with(subject)};
}

}  // namespace gridwalk
