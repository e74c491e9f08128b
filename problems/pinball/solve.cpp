// No game is played. The ball's motion is reversible, so the board falls apart into tracks: loops,
// and lines that end at a flat face or a black hole. Every empty cell lies on two, or twice on one.
// Walking along a track while counting slopes gives the score of the shot back from each cell:
// - the slopes since the track last crossed this cell, if it did;
// - otherwise those since its end, twice over and one more if that end sends the ball back.
// Each track is walked twice, so the time is linear in the board.
#include <bit>

#include "pinball/rules.hpp"

namespace gridwalk::pinball {
namespace {

constexpr int kUp = 0;
constexpr int kRight = 1;
constexpr int kDown = 2;
constexpr int kLeft = 3;
constexpr int kBack = -1;

/// The heading after each block, by the heading before it.
constexpr std::array<std::array<int, 4>, kSquare> kDeflections{{
    {kBack, kBack, kRight, kUp},
    {kRight, kBack, kBack, kDown},
    {kLeft, kDown, kBack, kBack},
    {kBack, kUp, kLeft, kBack},
    {kBack, kBack, kBack, kBack},
}};

/// The headings, a bit for each, in which a track leads away from an end at this piece.
constexpr unsigned track_starts(int piece) {
  if (piece == kBlackHole) return 0b1111;
  if (piece == kEmpty || piece > kSquare) return 0;
  unsigned headings = 0;
  for (int heading = 0; heading < 4; ++heading) {
    if (kDeflections[piece - 1][heading ^ 2] == kBack) headings |= 1U << heading;
  }
  return headings;
}

class Tracks {
 public:
  explicit Tracks(const Board& board)
      : side_(board.rows()),
        width_(side_ + 2),
        strides_{-width_, 1, width_, -1},
        pieces_(width_ * width_, kSquare),
        visits_(pieces_.size()) {
    for (int row = 0; row < side_; ++row)
      std::copy_n(board.row(row).begin(), side_, &pieces_[cell_at(row, 0)]);
    for (int cell = 0; cell < std::ssize(pieces_); ++cell) {
      if (pieces_[cell] >= kFirstWormhole) twin_sums_[pieces_[cell]] += cell;
    }
  }

  int best_score() {
    for (int i = 0; i < side_; ++i) {
      walk_line(cell_at(-1, i), kDown, true);
      walk_line(cell_at(side_, i), kUp, true);
      walk_line(cell_at(i, -1), kRight, true);
      walk_line(cell_at(i, side_), kLeft, true);
    }
    for (const Position at : Positions(side_, side_)) {
      const int cell = cell_at(at.row, at.col);
      for (unsigned left = track_starts(pieces_[cell]); left != 0; left &= left - 1)
        walk_line(cell, std::countr_zero(left), pieces_[cell] != kBlackHole);
    }
    // What no line has covered lies on a loop.
    for (int cell = 0; cell < std::ssize(pieces_); ++cell) {
      for (const int heading : {kUp, kRight}) {
        if (pieces_[cell] == kEmpty && (visits_[cell].axes & axis(heading)) == 0)
          walk_loop(cell, heading);
      }
    }
    return best_;
  }

 private:
  struct Visit {
    std::uint32_t clock : 30 = 0;  ///< When a walk last came by.
    std::uint32_t axes : 2 = 0;    ///< Along which some walk has.
  };

  static unsigned axis(int heading) { return 1U << (heading & 1); }
  int cell_at(int row, int col) const { return (row + 1) * width_ + col + 1; }

  /// Follows a track until it ends or `carry_on(cell, heading)`, asked at each empty cell, is
  /// false. `to_end(slopes)` is the score of a shot that gets back to where the walk began.
  template <class ToEnd, class CarryOn>
  void walk(int cell, int heading, ToEnd to_end, CarryOn carry_on) {
    const int began = clock_ + 1;
    int clock = began;
    int best = best_;
    for (;;) {
      cell += strides_[heading];
      const Piece piece = pieces_[cell];
      if (piece == kEmpty) {
        Visit& visit = visits_[cell];
        const auto before = static_cast<int>(visit.clock);
        best = std::max(best, before >= began ? clock - before : to_end(clock - began));
        visit = {static_cast<std::uint32_t>(clock), visit.axes | axis(heading)};
        if (!carry_on(cell, heading)) break;
      } else if (piece >= kFirstWormhole) {
        cell = twin_sums_[piece] - cell;
      } else {
        heading = piece == kBlackHole ? kBack : kDeflections[piece - 1][heading];
        if (heading == kBack) break;
        ++clock;
      }
    }
    clock_ = clock;
    best_ = best;
  }

  void walk_line(int end, int heading, bool reflects) {
    walk(
        end, heading, [reflects](int slopes) { return reflects ? 2 * slopes + 1 : slopes; },
        [](int, int) { return true; });
  }

  /// The second lap finds every cell crossed before. A shot forwards covers the same arc as a shot
  /// back from the arc's other end, so one direction is enough.
  void walk_loop(int first, int first_heading) {
    int laps = 0;
    walk(
        first, first_heading, [](int) { return 0; },
        [&](int cell, int heading) {
          return cell != first || heading != first_heading || ++laps < 2;
        });
  }

  int side_;
  int width_;  ///< With the wall, which acts as a frame of square blocks.
  std::array<int, 4> strides_;
  std::vector<Piece> pieces_;
  std::vector<Visit> visits_;
  std::array<int, kLastWormhole + 1> twin_sums_{};  ///< Of the two cells of each pair.
  int clock_ = 0;  ///< Ticks at each slope and between walks, at most four times a cell.
  int best_ = 0;
};

}  // namespace

void solve(const Input& input, Output& out) { out.line(Tracks(input.board).best_score()); }

}  // namespace gridwalk::pinball
