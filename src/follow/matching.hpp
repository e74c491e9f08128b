// What the two ways of matching an array with the boards have in common.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "follow/follow.hpp"
#include "follow/view.hpp"

namespace gridwalk {

inline constexpr std::size_t kCounterexample = 0;

/// The witnesses, of which the first is the counterexample.
struct Hearing {
  std::span<const Witness> witnesses;
  std::vector<Timeline> timelines;
  bool printed = false;  ///< Only some moments were seen, and perhaps not the last.
};

/// A variable's history in each witness.
using Histories = std::span<const ArrayHistory* const>;

/// Where an array leaves the boards of the counterexample.
struct Parting {
  Divergence::How how = Divergence::How::in_step;
  const Board* board = nullptr;
  bool gap = false;  ///< The board has changed in a step that the array does not show.
  Moment since = 0;  ///< When the step began.
  Moment moment = 0;
  std::vector<Position> cells;           ///< The wrong ones, the surest first.
  const Board* first_unshown = nullptr;  ///< Of those just before `board`, if there are any.
  bool may_yet_be_written = false;       ///< The first cell, by a line that may belong to the step.
};

/// Fewer right changes than this may be luck.
inline constexpr int kLeastEvidence = 2;

/// What one array says about the counterexample.
struct Match {
  View view;
  int evidence = 0;  ///< How many changes of the board it was seen to make rightly.
  bool agrees = false;
  bool holds_input = false;  ///< If not, it is an array to work in.
  bool ends_wrong = false;   ///< It was changed, and in the end holds none of the boards.
  bool on_time = false;      ///< It shows steps at a place that is passed once in each.
  Parting parting;

  bool parts() const { return parting.board != nullptr; }
};

class Matcher {
 public:
  Matcher() = default;
  Matcher(const Matcher&) = delete;
  Matcher& operator=(const Matcher&) = delete;
  virtual ~Matcher() = default;

  /// By the view that follows the boards best.
  virtual Match match(Histories histories, std::span<const View> views) const = 0;
};

/// For boards whose cells may change in any way.
std::unique_ptr<Matcher> matcher_by_clock(const Hearing& hearing);
/// For growing marks.
std::unique_ptr<Matcher> matcher_by_marks(const Hearing& hearing);

}  // namespace gridwalk
