// Each cell gathers from its neighbours in one flat pass without branches, which the compiler
// vectorises. Spreading lifts no cell more than 4 above the greatest of the input, so 32 bits do.
#include "fine-dust/rules.hpp"

namespace gridwalk::fine_dust {
namespace {

/// The room with a margin of one cell. The margin and the purifier hold no dust.
class Air {
 public:
  explicit Air(const Grid<int>& room)
      : rows_(room.rows()),
        cols_(room.cols()),
        pitch_(cols_ + 1),
        dust_(static_cast<std::size_t>(rows_ + 2) * pitch_),
        shares_(dust_.size()),
        open_(dust_.size()),
        exits_(dust_.size()) {
    for (const Position at : room.positions()) {
      if (room[at] == kPurifier) {
        lower_row_ = at.row;
        continue;
      }
      dust_[row_start(at.row) + at.col] = room[at];
      open_[row_start(at.row) + at.col] = 1;
    }
    for (int i = row_start(0); i < row_start(rows_); ++i)
      exits_[i] = open_[i - 1] + open_[i + 1] + open_[i - pitch_] + open_[i + pitch_];
  }

  void spread() {
    // Copies, because a store into a vector of int could alias the members.
    const int pitch = pitch_;
    const int end = row_start(rows_);
    for (int i = pitch; i < end; ++i)
      shares_[i] = static_cast<int>(static_cast<unsigned>(dust_[i]) / 5);
    for (int i = pitch; i < end; ++i) {
      const int gained = shares_[i - 1] + shares_[i + 1] + shares_[i - pitch] + shares_[i + pitch];
      dust_[i] += (gained - shares_[i] * exits_[i]) & -open_[i];
    }
  }

  void blow() {
    circulate(row_start(lower_row_ - 1), row_start(0), -pitch_);
    circulate(row_start(lower_row_), row_start(rows_ - 1), pitch_);
  }

  std::int64_t total() const {
    return std::accumulate(dust_.begin(), dust_.end(), std::int64_t{0});
  }

 private:
  int row_start(int row) const { return (row + 1) * pitch_; }

  /// Walks a loop against the wind, pulling each value from the next cell. `outwards` leads from
  /// the purifier's row to the far one.
  void circulate(int purifier, int far, int outwards) {
    const int last = cols_ - 1;
    int* const dust = dust_.data();
    for (int i = purifier + outwards; i != far; i += outwards) dust[i] = dust[i + outwards];
    std::shift_left(dust + far, dust + far + cols_, 1);
    for (int i = far + last; i != purifier + last; i -= outwards) dust[i] = dust[i - outwards];
    std::shift_right(dust + purifier, dust + purifier + cols_, 1);
    dust[purifier] = 0;
  }

  int rows_;
  int cols_;
  int pitch_;  ///< One margin cell lies between the end of a row and the start of the next.
  int lower_row_ = 0;
  std::vector<int> dust_;
  std::vector<int> shares_;
  std::vector<int> open_;   ///< 1 where dust can be, else 0.
  std::vector<int> exits_;  ///< How many neighbours are open.
};

}  // namespace

void solve(const Input& input, Output& out) {
  Air air(input.room);
  for (int second = 0; second < input.seconds; ++second) {
    air.spread();
    air.blow();
  }
  out.line(air.total());
}

}  // namespace gridwalk::fine_dust
