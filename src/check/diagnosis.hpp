#pragma once

#include <cstdint>
#include <memory>

#include "problem/problem.hpp"

namespace gridwalk {

/// A known mistake that accounts for what a program was seen to do.
struct Diagnosis {
  /// What the wrong rule predicted, the weakest proof first.
  enum class Proof : std::uint8_t { crashes, hangs, outputs };

  const Mistake* mistake = nullptr;
  /// The rule that behaves as the program does: for either half of a pair, both together. Null for
  /// a mistake that is no rule.
  const Form* form = nullptr;
  Text detail;
  Proof proof = Proof::outputs;
  /// It holds together with the others listed. Otherwise it is one of the alternatives.
  bool joint = false;
  std::shared_ptr<const Form> made_form;  ///< Owns `form` if it is on no list.
};

}  // namespace gridwalk
