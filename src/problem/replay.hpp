// Runs as traces. Each keeps a reference to the problem and a copy of the cases.
#pragma once

#include "picture/trace.hpp"
#include "problem/problem.hpp"

namespace gridwalk {

Trace replay(const Problem& problem, const Cases& cases, std::int64_t case_number);

/// The right rule beside a wrong one, opening at the first step where they part, or else at 0.
/// That step has its differences marked.
struct Comparison {
  Trace trace;
  bool parts = false;
};
Comparison replay_beside(const Problem& problem, const Cases& cases, std::int64_t case_number,
                         const Mistake& mistake, const Form& form);

/// The first case that a wrong rule fails, or 1 if it fails none.
std::int64_t first_case_failed(const Problem& problem, const Cases& cases, const Form& form);

/// The right run, labelled as such, opening at the step that prints this line of the answer,
/// counted from 0.
Trace replay_to_line(const Problem& problem, const Cases& cases, std::int64_t line);

}  // namespace gridwalk
