// Marks that only grow need no clock: each new mark is either due, or it is not.
#include <algorithm>

#include "follow/walk.hpp"

namespace gridwalk {
namespace {

constexpr std::size_t kManyRuns = 5;

class MarksMatcher final : public Matcher {
 public:
  explicit MarksMatcher(const Hearing& hearing) : hearing_(hearing) {
    for (const Witness& witness : hearing.witnesses) stages_.emplace_back(witness.boards);
  }

  Match match(Histories histories, std::span<const View> views) const override {
    Match best;
    for (const View& view : views) {
      std::vector<Walk> walks;
      int evidence = 0;
      for (std::size_t run = 0; run < stages_.size(); ++run) {
        walks.emplace_back(stages_[run], *histories[run], view, hearing_.timelines[run].end());
        evidence += walks.back().advances();
      }
      // One cell may be anything that is about the start, but several are the rule's first stage.
      const auto begins_rightly = [](const Walk& walk) { return walk.fills_wide_start(); };
      if (walks.size() > kManyRuns && std::all_of(walks.begin(), walks.end(), begins_rightly))
        evidence += kLeastEvidence;
      if (evidence <= best.evidence || is_shifted_by_fault(view, walks)) continue;
      if (!hearing_.printed && is_the_map(walks)) continue;
      best = {.view = view, .evidence = evidence};
      if (keeps_the_order(walks) && !walks.front().jumps_the_gun()) conclude(walks, best);
    }
    return best;
  }

 private:
  /// A start that is misread by a row looks right from a row further on. So an array that is padded
  /// on one side only must be right to the end of most runs that pass.
  bool is_shifted_by_fault(const View& view, const std::vector<Walk>& walks) const {
    int lead = 0;
    for (std::size_t run = 0; run < walks.size(); ++run) {
      if (hearing_.witnesses[run].passed)
        lead += walks[run].stage() == stages_[run].count() ? 1 : -1;
    }
    return view.is_padded_on_one_side() && 2 * lead <= std::ssize(walks) / 2;
  }

  /// The walls or pipes that are read in may begin as the stages do.
  static bool is_the_map(const std::vector<Walk>& walks) {
    return std::any_of(walks.begin(), walks.end(),
                       [](const Walk& walk) { return walk.is_filled_by_rows(); });
  }

  /// A breadth-first search that misses a way comes to a cell late too, but as a queue would.
  bool keeps_the_order(const std::vector<Walk>& walks) const {
    constexpr int kOdds = 3;
    constexpr int kLongSearch = 8;
    int balance = 0;
    for (std::size_t run = 0; run < walks.size(); ++run) {
      for (int stage = 1; stage + 1 < walks[run].stage(); ++stage)
        balance += stages_[run].is_wide(stage) ? 1 : 0;
      if (walks[run].is_out_of_order()) balance -= kOdds;
    }
    const auto is_queue = [](const Walk& walk) { return walk.could_be_queue(); };
    const auto is_long = [](const Walk& walk) { return walk.marks_in_the_end() >= kLongSearch; };
    return balance >= 0 ||
           (!hearing_.printed && std::all_of(walks.begin(), walks.end(), is_queue) &&
            std::count_if(walks.begin(), walks.end(), is_long) >= kOdds);
  }

  void conclude(const std::vector<Walk>& walks, Match& match) const {
    const Walk& walk = walks.front();
    const Witness& witness = hearing_.witnesses.front();
    const bool loose = witness.boards.front().may_run_ahead;
    // A fault in counting leaves the boards right on other inputs too. One run may agree by luck.
    const auto filled = std::count_if(walks.begin(), walks.end(), [](const Walk& each) {
      return each.end() == Walk::End::complete || each.end() == Walk::End::overshot;
    });
    const bool may_agree = witness.log.finished && 2 * filled > std::ssize(walks);
    // Where it also ends so on an input that it gets right, that is its way of working.
    const auto is_habit = [&] {
      for (std::size_t run = 1; run < walks.size(); ++run) {
        if (hearing_.witnesses[run].passed && walks[run].end() == walk.end()) return true;
      }
      return false;
    };
    switch (walk.end()) {
      case Walk::End::erased: return;
      case Walk::End::complete: match.agrees = may_agree; return;
      case Walk::End::short_of_it:
        if (!witness.log.finished || ((loose || hearing_.printed) && is_habit())) return;
        break;
      case Walk::End::overshot:
        if (!loose || walk.has_left_the_map() ||
            (!is_habit() && witness.last_number == walk.marks_in_the_end()))
          break;
        match.agrees = may_agree;
        return;
      case Walk::End::strayed: break;
    }
    match.parting = walk.parting();
  }

  const Hearing& hearing_;
  std::vector<Stages> stages_;
};

}  // namespace

std::unique_ptr<Matcher> matcher_by_marks(const Hearing& hearing) {
  return std::make_unique<MarksMatcher>(hearing);
}

}  // namespace gridwalk
