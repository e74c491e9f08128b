// The rare rules and tie-breaks of a statement, which count how often they decide something. A test
// fails when a problem's suite never reaches one.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "core/callback.hpp"
#include "problem/run.hpp"

namespace gridwalk {

/// A rule that applies only sometimes. Declare it as a member of `Rules`.
class Clause {
 public:
  Clause(Run& run, std::string_view name) : count_(run.counter_of(name)) {}

  /// Returns `applies`, so that it can stand in a condition.
  bool decides(bool applies = true) const {
    if (applies && count_ != nullptr) ++*count_;
    return applies;
  }

 private:
  std::int64_t* count_;
};

/// One rank of a tie-break. Its words finish "it is chosen for ...": "the smaller row".
template <class Candidate>
struct Criterion {
  Text words;
  Callback<std::int64_t(Candidate)> cost;  ///< The least wins.
};

Criterion<Position> smaller_row();
Criterion<Position> smaller_column();
Criterion<Position> larger_row();
Criterion<Position> larger_column();
/// `letters` are as for in_order().
Criterion<Direction> first_in_order(std::string_view letters);

template <class Candidate>
struct Chosen {
  Candidate best{};
  Text reason;                      ///< The words of the criterion that settled it.
  int rank = 0;                     ///< Which that was, from 1; 0 if there was nothing to settle.
  std::vector<Candidate> rivals{};  ///< Those that it ruled out.
};

/// "The nearest; of several, the topmost; of those, the leftmost." A mistake edits `criteria`, and
/// a caption that quotes the `reason` stays true of it. Candidates are Position, Direction or int.
template <class Candidate>
class Preference {
 public:
  Preference(Run& run, std::string_view name, std::vector<Criterion<Candidate>> ranked);

  /// There must be a candidate. If the criteria leave several, the first is taken.
  Chosen<Candidate> choose(std::vector<Candidate> candidates) const;
  /// choose() for an inner loop. It allocates nothing, as it leaves out the `reason` and the
  /// `rivals` unless the run's next step will be drawn.
  Chosen<Candidate> pick(std::span<const Candidate> candidates) const;
  /// The best first. Of equals, the earlier stays earlier.
  std::vector<Candidate> sorted(std::vector<Candidate> candidates) const;

  std::vector<Criterion<Candidate>> criteria;

 private:
  void count(std::size_t rank) const;

  const Run* run_;
  std::vector<std::int64_t*> counts_;  ///< Empty unless the run keeps a Coverage.
};

}  // namespace gridwalk
