#include "grade/batch.hpp"

#include <algorithm>

#include "core/parallel.hpp"
#include "text/errors.hpp"

namespace gridwalk {
namespace {

class Batch {
 public:
  Batch(Grader& grader, const std::vector<Solution>& solutions, const BatchPlan& plan,
        Progress& progress)
      : grader_(grader),
        solutions_(solutions),
        plan_(plan),
        progress_(progress),
        all_(solutions.size()),
        keys_(solutions.size()) {}

  std::vector<Graded> run() {
    progress_.total = static_cast<int>(all_.size());
    std::vector<std::size_t> waiting;
    for (std::size_t index = 0; index < all_.size(); ++index) {
      if (!recall(index)) waiting.push_back(index);
    }
    const int workers = std::clamp(static_cast<int>(waiting.size()), 1, plan_.jobs);
    std::vector<char> crowded(waiting.size());
    in_parallel(static_cast<int>(waiting.size()), workers, [&](int turn, int) {
      crowded[turn] = grade(waiting[turn], plan_.jobs / workers, workers == 1) ? 0 : 1;
      return true;
    });
    for (std::size_t turn = 0; turn < waiting.size(); ++turn) {
      if (crowded[turn] != 0) grade(waiting[turn], plan_.jobs, true);
    }
    return std::move(all_);
  }

 private:
  bool recall(std::size_t index) {
    keys_[index] = plan_.cache.key_of(solutions_[index]);
    std::optional<Kept> kept = plan_.fresh ? std::nullopt : plan_.cache.find(keys_[index]);
    if (!kept) return false;
    all_[index] = {std::move(*kept), true};
    ++progress_.done;
    return true;
  }

  /// CPU time grows on a busy machine, so a slow program is blamed only when it runs `alone`.
  /// Returns whether the matter is settled.
  bool grade(std::size_t index, int jobs, bool alone) {
    try {
      Progress unseen;
      CheckResult result = grader_.grade(solutions_[index], jobs, unseen);
      if (!alone && result.finding.verdict == Verdict::time_limit &&
          !result.finding.has("endless-loop"))
        return false;
      all_[index].kept = plan_.sum_up(result);
      plan_.cache.keep(keys_[index], all_[index].kept);
    } catch (const Failure& failure) {
      all_[index].failure = text_of(failure);
    }
    ++progress_.done;
    return true;
  }

  Grader& grader_;
  const std::vector<Solution>& solutions_;
  const BatchPlan& plan_;
  Progress& progress_;
  std::vector<Graded> all_;
  std::vector<std::string> keys_;
};

}  // namespace

std::vector<Graded> grade_all(Grader& grader, const std::vector<Solution>& solutions,
                              const BatchPlan& plan, Progress& progress) {
  return Batch(grader, solutions, plan, progress).run();
}

}  // namespace gridwalk
