#pragma once

#include "core/callback.hpp"
#include "problem/run.hpp"

namespace gridwalk {

/// A named part of a statement. It is a member that holds a lambda, not a virtual function, so that
/// any two mistakes can be played together without a class for each pair.
template <class Signature>
using Step = Callback<Signature>;

/// Lets the rules of any problem pass through code that is compiled once.
struct AnyRules {
  Run& run;
  std::optional<std::int64_t> shared_choice{};  ///< Beside another run: the Choice to play.
};

/// The base of a problem's `Rules`, which plays one case: it adds its state, its steps and
/// `play()`. Steps refer to the object that they are in, so it is never copied.
template <class Case>
struct RulesFor : AnyRules {
  using Input = Case;

  RulesFor(const Input& played, Run& reported_to) : AnyRules{reported_to}, input(played) {}
  RulesFor(const RulesFor&) = delete;
  RulesFor& operator=(const RulesFor&) = delete;

  const Input& input;
};

}  // namespace gridwalk
