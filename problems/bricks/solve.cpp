// Breadth first over the balls, so that orders which lead to the same wall are followed once. A
// column is a 64-bit word with four bits to a brick, from the floor up, so a vertical blast is one
// mask and a fall is a shift. After the last ball the bricks are only counted.
#include <bit>

#include "bricks/rules.hpp"

namespace gridwalk::bricks {
namespace {

constexpr int kBits = 4;
constexpr std::uint64_t kBrick = 0xf;
constexpr std::uint64_t kLowBits = 0x1111'1111'1111'1111;

using Columns = std::array<std::uint64_t, kLongestSolvedSide>;

/// The lowest bit of each brick's four.
std::uint64_t marks_of(std::uint64_t column) {
  column |= column >> 2;
  return (column | column >> 1) & kLowBits;
}

struct State {
  int left = 0;
  Columns columns{};

  bool operator==(const State&) const = default;
  /// Written out, because the arrays of libc++ 14 have no <=>.
  bool operator<(const State& other) const {
    return left != other.left ? left < other.left : columns < other.columns;
  }
};

State state_of(const Wall& wall) {
  State state{bricks_in(wall)};
  for (const Position at : wall.positions())
    state.columns[at.col] = state.columns[at.col] << kBits | wall[at];
  return state;
}

struct Blast {
  int col = 0;
  int shift = 0;
  int reach = 0;
};
using Blasts = std::array<Blast, std::size_t{kLongestSolvedSide} * kLongestSolvedSide>;

/// What one ball does to a wall.
class Chain {
 public:
  /// `marks` are those of the state's columns, and `hit` is not an empty one.
  Chain(const State& state, const Columns& marks, int width, int hit, Blasts& scratch)
      : state_(state), marks_(marks), left_(state.left), blasts_(scratch) {
    knock_out(hit, static_cast<int>(std::bit_width(marks_[hit])) - 1);
    while (waiting_ > 0) {
      const auto [col, shift, reach] = blasts_[--waiting_];
      const std::uint64_t span = ~std::uint64_t{0} << std::max(0, shift - kBits * reach) &
                                 ~std::uint64_t{0} >> std::max(0, 63 - shift - kBits * reach);
      for (std::uint64_t reached = marks_[col] & span; reached != 0; reached &= reached - 1)
        knock_out(col, std::countr_zero(reached));
      const int last = std::min(width - 1, col + reach);
      for (int other = std::max(0, col - reach); other <= last; ++other) {
        if ((marks_[other] >> shift & 1) != 0) knock_out(other, shift);
      }
    }
  }

  int left() const { return left_; }

  State fallen() const {
    State after{left_};
    for (std::size_t col = 0; col < marks_.size(); ++col) {
      std::uint64_t column = state_.columns[col] & marks_[col] * kBrick;
      for (std::uint64_t marks = marks_[col];;) {
        const std::uint64_t gaps = ~marks & kLowBits;
        const std::uint64_t resting = (gaps - 1) & ~gaps;
        if ((marks & ~resting) == 0) break;
        column = (column & resting) | (column & ~resting) >> kBits;
        marks = (marks & resting) | (marks & ~resting) >> kBits;
      }
      after.columns[col] = column;
    }
    return after;
  }

 private:
  void knock_out(int col, int shift) {
    marks_[col] ^= std::uint64_t{1} << shift;
    --left_;
    const int reach = static_cast<int>(state_.columns[col] >> shift & kBrick) - 1;
    blasts_[waiting_] = {col, shift, reach};
    waiting_ += reach > 0 ? 1 : 0;
  }

  const State& state_;
  Columns marks_;  ///< Of the bricks that still stand.
  int left_;
  Blasts& blasts_;
  int waiting_ = 0;
};

/// A hit never leaves more bricks than there were, so no ball is wasted on an empty column.
int fewest_left(const Input& input) {
  const int width = input.wall.cols();
  std::vector<State> states{state_of(input.wall)};
  int fewest = states.front().left;
  Blasts scratch;
  for (int ball = 1; ball <= input.balls; ++ball) {
    std::vector<State> next;
    for (const State& state : states) {
      Columns marks;
      std::transform(state.columns.begin(), state.columns.end(), marks.begin(), marks_of);
      for (int col = 0; col < width; ++col) {
        if (marks[col] == 0) continue;
        const Chain chain(state, marks, width, col, scratch);
        fewest = std::min(fewest, chain.left());
        if (fewest == 0) return 0;
        if (ball < input.balls) next.push_back(chain.fallen());
      }
    }
    std::sort(next.begin(), next.end());
    next.erase(std::unique(next.begin(), next.end()), next.end());
    states = std::move(next);
  }
  return fewest;
}

}  // namespace

void solve(const Input& input, Output& out) { out.line(fewest_left(input)); }

}  // namespace gridwalk::bricks
