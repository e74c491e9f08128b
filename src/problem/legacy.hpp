// Fits a folder that still has a problem.cpp to the contract of definition.hpp.
#pragma once

#include <any>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "problem/contract.hpp"
#include "problem/facts.hpp"

namespace gridwalk {

/// A named way to make inputs. One that breaks the official limits is drawn again.
template <class Input>
struct OldFamily {
  Purpose purpose = Purpose::random;
  std::string name;  ///< Says what it attacks.
  std::function<Input(Random&)> make;
  int repeats = 1;  ///< How many edge cases or loads the suite takes from it.
};

/// Plays one case, reporting its steps and its answer.
template <class Input>
using Rule = std::function<void(const Input&, Run&)>;

template <class Input>
struct OldMistake {
  std::string id;
  Seen seen = Seen::plausible;
  Text does;  ///< What the program seems to do.
  Text rule;  ///< What the statement says instead.
  Text look;  ///< Where to look in the source.
  /// The wrong rule, once for each form that it takes. The first is the one that `show` plays.
  std::vector<Rule<Input>> forms;
  /// Leaving the range is the mistake itself, not a side effect, so crashes alone can name it.
  bool named_by_crash = false;
};

/// A family of one input.
template <class Input>
OldFamily<Input> edge_case(std::string name, Input input) {
  return {Purpose::edge, std::move(name), [input = std::move(input)](Random&) { return input; }};
}

/// The same, written as the judge's text for one case. Line breaks may be left out.
template <class Input>
OldFamily<Input> edge_case(std::string name, Input (*read)(Reader&), std::string_view text) {
  return {Purpose::edge, std::move(name), [read, text](Random&) {
            Reader in(text);
            return read(in);
          }};
}

/// The rule that `play` follows with these settings. The default ones give the reference.
template <class Input, class Rules>
Rule<Input> playing(void (*play)(const Input&, Run&, const Rules&),
                    std::type_identity_t<Rules> rules = {}) {
  return [play, rules](const Input& input, Run& run) { play(input, run, rules); };
}

/// A solver for a problem whose answer is one number.
template <class Answer>
auto printing(Answer answer) {
  return [answer](auto input, Output& out) { out.line(answer(std::move(input))); };
}

/// Joins groups of mistakes, or of families, into one list.
template <class Row>
std::vector<Row> concatenate(std::initializer_list<std::vector<Row>> groups) {
  std::vector<Row> rows;
  for (const std::vector<Row>& group : groups) rows.insert(rows.end(), group.begin(), group.end());
  return rows;
}

template <class Input>
struct OldDefinition {
  using Case = Input;

  std::optional<CaseList> cases;
  std::function<Input(Reader&)> read;
  std::function<void(const Input&, Output&)> write;
  std::function<void(Input, Output&)> solve;
  Rule<Input> reference;
  std::vector<OldFamily<Input>> families;
  std::function<void(Edits<Input>&)> smaller;
  std::vector<OldMistake<Input>> mistakes;
};

template <auto kDefine>
Definition adapt() {
  static const auto old = kDefine();
  using Input = typename decltype(old)::Case;
  struct Whole : AnyRules {
    const Rule<Input>* rule;
  };
  Definition definition{old.cases};
  definition.read = [](Reader& in) { return std::any(old.read(in)); };
  definition.write = [](const std::any& input, Output& out) {
    old.write(std::any_cast<const Input&>(input), out);
  };
  definition.play = [](const std::any& input, Run& run, const Form& form) {
    Whole whole{{run}, &old.reference};
    for (const auto& change : form.overrides) change(whole);
    (*whole.rule)(std::any_cast<const Input&>(input), run);
  };
  definition.solve = [](std::any input, Output& out) {
    old.solve(std::any_cast<Input>(std::move(input)), out);
  };
  definition.families = [](AnyFamilies::Read) {
    std::vector<Family> all;
    for (const auto& one : old.families)
      all.push_back({one.purpose, one.name, one.make, one.repeats});
    return all;
  };
  definition.edits = [](const std::any& input) {
    Edits<Input> edits(std::any_cast<const Input&>(input));
    old.smaller(edits);
    return edits.take();
  };
  definition.mistakes = [] {
    std::vector<WrongRule> all;
    for (const auto& mistake : old.mistakes) {
      all.push_back({mistake.id});
      for (const Rule<Input>& rule : mistake.forms) {
        all.back().forms.emplace_back().overrides.emplace_back(
            [&rule](AnyRules& whole) { static_cast<Whole&>(whole).rule = &rule; });
      }
    }
    return all;
  };
  return definition;
}

}  // namespace gridwalk
