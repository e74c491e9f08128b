// The numbers stay on their faces. Only the die's orientation, one of 24, changes with a roll.
#include <algorithm>
#include <array>
#include <charconv>
#include <cstring>
#include <span>

#include "dice/rules.hpp"

namespace gridwalk::dice {
namespace {

// Faces are 0..5, with f opposite f ^ 1. An orientation is (face to the east) * 8 + (face below):
// the low bits then index the bottom face with no further look-up.
constexpr int kFaceBits = 3;
constexpr int kFaceMask = 7;
constexpr int orientation_of(int below, int east) { return east << kFaceBits | below; }
constexpr int kFirstOrientation = orientation_of(0, 2);

/// kRolled[command][orientation] is the orientation after that roll.
constexpr auto kRolled = [] {
  std::array<std::array<std::uint8_t, 64>, 5> rolled{};
  const auto explore = [&](const auto& self, int below, int east, int north) -> void {
    const int from = orientation_of(below, east);
    if (rolled[kEast][from] != 0) return;
    const auto link = [&](Command command, int next_below, int next_east, int next_north) {
      rolled[command][from] = static_cast<std::uint8_t>(orientation_of(next_below, next_east));
      self(self, next_below, next_east, next_north);
    };
    link(kEast, east, below ^ 1, north);
    link(kWest, east ^ 1, below, north);
    link(kNorth, north, east, below ^ 1);
    link(kSouth, north ^ 1, east, below);
  };
  explore(explore, 0, 2, 4);
  return rolled;
}();

using RolledFour = std::array<std::array<std::uint16_t, 256>, 48>;

/// Entry [orientation][quad] holds the bottom face after each of four rolls, three bits each
/// from the lowest. The last stands in the whole orientation, which fills the top bits.
RolledFour tabulate_four_rolls() {
  RolledFour table{};
  for (std::size_t from = 0; from < table.size(); ++from) {
    for (std::size_t quad = 0; quad < 256 && kRolled[kEast][from] != 0; ++quad) {
      std::size_t now = from;
      for (std::size_t i = 0; i < 4; ++i) {
        now = kRolled[Commands::of_quad(quad, i)][now];
        table[from][quad] |=
            static_cast<std::uint16_t>((i < 3 ? now & kFaceMask : now) << kFaceBits * i);
      }
    }
  }
  return table;
}

constexpr std::array<Position, 5> kSteps{{{}, {0, 1}, {0, -1}, {-1, 0}, {1, 0}}};

class Roller {
 public:
  explicit Roller(Input& input) : map_(input.map), at_(input.start) {
    for (std::size_t quad = 0; quad < strides_.size(); ++quad) {
      Stride& stride = strides_[quad];
      for (std::size_t i = 0; i < 4; ++i) {
        stride.whole = stride.whole + kSteps[Commands::of_quad(quad, i)];
        stride.offsets[i] = std::ptrdiff_t{stride.whole.row} * map_.cols() + stride.whole.col;
      }
    }
  }

  /// These store the top face after each roll, and return the end of what they stored.
  std::uint16_t* roll_one(std::size_t command, std::uint16_t* tops) {
    if (!map_.contains(at_ + kSteps[command])) return tops;
    at_ = at_ + kSteps[command];
    orientation_ = kRolled[command][orientation_];
    map_[at_] = exchange(map_[at_], orientation_ & kFaceMask, tops[0]);
    return tops + 1;
  }

  std::uint16_t* roll_quads(std::span<const std::uint8_t> quads, std::uint16_t* tops) {
    for (const std::size_t quad : quads) {
      if (std::min(at_.row, at_.col) >= 4 && at_.row + 4 < map_.rows() && at_.col + 4 < map_.cols())
          [[likely]] {
        roll_four_inland(quad, tops);
        tops += 4;
      } else {
        for (std::size_t i = 0; i < 4; ++i) tops = roll_one(Commands::of_quad(quad, i), tops);
      }
    }
    return tops;
  }

 private:
  /// Where four rolls lead.
  struct Stride {
    std::array<std::ptrdiff_t, 4> offsets{};
    Position whole;
  };

  /// Returns the cell's new number. Whether it was 0 is a coin toss, so a mask replaces the branch.
  std::uint16_t exchange(std::uint32_t cell, std::size_t below, std::uint16_t& top) {
    const std::uint32_t stamp = faces_[below] & -static_cast<std::uint32_t>(cell == 0);
    faces_[below] = stamp | cell;
    top = static_cast<std::uint16_t>(faces_[below ^ 1]);
    return static_cast<std::uint16_t>(stamp);
  }

  /// Far enough from every edge that none of the four can fail.
  void roll_four_inland(std::size_t quad, std::uint16_t* tops) {
    const auto [offsets, whole] = strides_[quad];
    const std::size_t belows = rolled_four_[orientation_][quad];
    std::uint16_t* const here = &map_[at_];
    for (std::size_t i = 0; i < 4; ++i) {
      here[offsets[i]] = exchange(here[offsets[i]], belows >> kFaceBits * i & kFaceMask, tops[i]);
    }
    at_ = at_ + whole;
    orientation_ = belows >> kFaceBits * 3;
  }

  Grid<std::uint16_t>& map_;
  Position at_;
  std::size_t orientation_ = kFirstOrientation;
  std::array<std::uint32_t, 8> faces_{};
  std::array<Stride, 256> strides_;
  RolledFour rolled_four_ = tabulate_four_rolls();
};

// Few enough for a batch to stay in cache, enough to make each write worthwhile.
constexpr std::size_t kBatch = std::size_t{1} << 15;

/// Rolls the die, and hands the top faces to `use` a batch at a time.
template <class Use>
void roll(Input& input, Use use) {
  const Commands& commands = input.commands;
  Roller roller(input);
  std::vector<std::uint16_t> tops(std::min(kBatch, commands.size()));
  for (std::span<const std::uint8_t> rest = commands.whole_quads(); !rest.empty();) {
    const auto batch = rest.first(std::min(kBatch / 4, rest.size()));
    rest = rest.subspan(batch.size());
    use(std::span(tops.data(), roller.roll_quads(batch, tops.data())));
  }
  for (std::size_t i = commands.size() / 4 * 4; i < commands.size(); ++i) {
    use(std::span(tops.data(), roller.roll_one(commands[i], tops.data())));
  }
}

/// Prints single digits by turning each into the two bytes "d\n" where it lies.
void print_digits(std::span<std::uint16_t> digits, Output& out) {
  for (std::uint16_t& digit : digits) digit |= '\n' << 8 | '0';
  out.write({reinterpret_cast<const char*>(digits.data()), digits.size_bytes()});
}

/// Prints numbers by copying their lines from a table.
class LineTable {
 public:
  explicit LineTable(int largest) : lines_(largest + 1), text_(kBatch * sizeof(Line), '\0') {
    for (int value = 0; value <= largest; ++value) {
      auto& [text, size] = lines_[value];
      char* end = std::to_chars(text.data(), &text.back(), value).ptr;
      *end++ = '\n';
      size = static_cast<std::uint8_t>(end - text.data());
    }
  }

  void print(std::span<const std::uint16_t> values, Output& out) {
    char* end = text_.data();
    for (const std::uint16_t value : values) {
      std::memcpy(end, &lines_[value], sizeof(Line));
      end += lines_[value].size;
    }
    out.write({text_.data(), end});
  }

 private:
  struct Line {
    std::array<char, 7> text{};
    std::uint8_t size = 0;
  };
  std::vector<Line> lines_;
  std::string text_;
};

}  // namespace

void solve(Input input, Output& out) {
  std::uint16_t largest = 0;
  for (const std::uint16_t cell : input.map.cells()) largest = std::max(largest, cell);
  if (largest <= 9) {
    roll(input, [&](std::span<std::uint16_t> tops) { print_digits(tops, out); });
  } else {
    LineTable table(largest);
    roll(input, [&](std::span<std::uint16_t> tops) { table.print(tops, out); });
  }
}

std::vector<int> top_faces(Input input) {
  std::vector<int> all;
  roll(input,
       [&](std::span<std::uint16_t> tops) { all.insert(all.end(), tops.begin(), tops.end()); });
  return all;
}

}  // namespace gridwalk::dice
