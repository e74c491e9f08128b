// Only living colonies are touched, and the board is never cleared: each arrival takes a serial
// number, so a cell is occupied if its number was given out during this hour. A board that is
// nearly empty is kept as a hash table, so its size costs nothing.
#include "microbes/rules.hpp"

namespace gridwalk::microbes {
namespace {

struct Mover {
  std::int64_t count = 0;
  int cell = 0;             ///< In reading order.
  std::int16_t stride = 0;  ///< What an hour adds to `cell`.
  std::int16_t hours_to_rim = 0;
};

Mover mover_of(const Colony& colony, int side) {
  const auto [row, col] = colony.at;
  const std::array strides{-side, 1, side, -1};
  const std::array distances{row, side - 1 - col, side - 1 - row, col};
  return {colony.count, row * side + col,
          static_cast<std::int16_t>(strides[index_of(colony.heading)]),
          static_cast<std::int16_t>(distances[index_of(colony.heading)])};
}

/// A board at least this full gets a slot for each cell, which needs no search.
constexpr int kMostCellsPerColony = 256;
/// So many that a search of the hash table nearly always ends at its first slot.
constexpr int kSlotsPerColony = 32;

class Dish {
 public:
  explicit Dish(const Input& input) : side_(input.side) {
    const auto colonies = static_cast<int>(input.colonies.size());
    hashed_ = side_ * side_ > kMostCellsPerColony * colonies;
    serials_.assign(hashed_ ? kSlotsPerColony * colonies : side_ * side_, -1);
    movers_.reserve(colonies);
    for (const Colony& colony : input.colonies) movers_.push_back(mover_of(colony, side_));
  }

  Fate after(int hours) {
    for (int hour = 1; hour <= hours && !movers_.empty(); ++hour) {
      first_serial_ += static_cast<int>(movers_.size());
      hashed_ ? move_all<true>() : move_all<false>();
      if (!meeting_.empty()) merge_all(hour);
    }
    Fate fate{.first_tie = first_tie_};
    for (const Mover& mover : movers_) fate.survivors += mover.count;
    return fate;
  }

 private:
  /// The slot of the colony that holds `cell` in this hour, or else a free one.
  std::size_t hashed_slot(int cell) const {
    constexpr std::uint32_t kGoldenRatio = 0x9e3779b9;
    const std::uint32_t hash = cell * kGoldenRatio;
    std::size_t slot = std::uint64_t{hash} * serials_.size() >> 32;
    while (serials_[slot] >= first_serial_ && movers_[serials_[slot] - first_serial_].cell != cell)
      slot = (slot + 1) % serials_.size();
    return slot;
  }

  /// Keeps the first to reach each cell in `movers_`, and sets the others aside in `meeting_`.
  template <bool kHashed>
  void move_all() {
    const int first_serial = first_serial_;
    int kept = 0;
    for (Mover mover : movers_) {
      mover.cell += mover.stride;
      if (--mover.hours_to_rim == 0) {
        mover = {mover.count / 2, mover.cell, static_cast<std::int16_t>(-mover.stride),
                 static_cast<std::int16_t>(side_ - 1)};
        if (mover.count == 0) continue;
      }
      int& serial = serials_[kHashed ? hashed_slot(mover.cell) : mover.cell];
      if (serial < first_serial) {
        serial = first_serial + kept;
        movers_[kept++] = mover;
      } else {
        meeting_.push_back(mover);
      }
    }
    movers_.resize(kept);
  }

  Mover& holder_of(int cell) {
    return movers_[serials_[hashed_ ? hashed_slot(cell) : cell] - first_serial_];
  }

  void merge_all(int hour) {
    // Each holder joins its meeting once, and leaves its place empty for the merged colony.
    for (std::size_t i = meeting_.size(); i-- > 0;) {
      Mover& holder = holder_of(meeting_[i].cell);
      if (holder.count != 0) meeting_.push_back(std::exchange(holder, {.cell = holder.cell}));
    }
    std::sort(meeting_.begin(), meeting_.end(), [](const Mover& a, const Mover& b) {
      return std::tie(a.cell, b.count, a.stride) < std::tie(b.cell, a.count, b.stride);
    });
    std::int64_t previous_count = 0;
    for (const Mover& mover : meeting_) {
      Mover& merged = holder_of(mover.cell);
      if (merged.count == 0) {
        merged = mover;
      } else {
        merged.count += mover.count;
        if (mover.count == previous_count && !first_tie_)
          first_tie_ = Tie{hour, {mover.cell / side_, mover.cell % side_}, mover.count};
      }
      previous_count = mover.count;
    }
    meeting_.clear();
  }

  int side_;
  bool hashed_ = false;
  std::vector<int> serials_;  ///< Of the last holder of each slot.
  int first_serial_ = 0;      ///< Of this hour. At most M x K, which `read` keeps within an int.
  std::vector<Mover> movers_;
  std::vector<Mover> meeting_;
  std::optional<Tie> first_tie_;
};

}  // namespace

Fate simulate(const Input& input) { return Dish(input).after(input.hours); }

void solve(const Input& input, Output& out) {
  out.line(input.survivors_as_read ? *input.survivors_as_read : simulate(input).survivors);
}

}  // namespace gridwalk::microbes
