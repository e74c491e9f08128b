// Breadth-first search on bitboards. The map is cut into tiles of 64 cells, a bit each, so a few
// shifts move a tile's whole frontier on by an hour.
#include <bit>
#include <cstring>

#include "pipes/rules.hpp"

namespace gridwalk::pipes {
namespace {

using Bits = std::uint64_t;

/// Cell (row, col) of a tile is bit col * height + row. Tiles are 8 x 8 unless the map is so thin
/// that most of such a tile would be empty.
struct TileShape {
  int height = 8;
  int width = 8;
  Bits last_row = 0;
  Bits last_col = 0;

  TileShape(int rows, int cols) {
    if (rows < height) height = static_cast<int>(std::bit_ceil(static_cast<unsigned>(rows)));
    // At least two columns, so that no shift is by all 64 bits.
    if (cols < width && rows > cols) height = cols <= 2 ? 32 : cols <= 4 ? 16 : 8;
    width = 64 / height;
    for (int col = 0; col < width; ++col) last_row |= bit({height - 1, col});
    for (int row = 0; row < height; ++row) last_col |= bit({row, width - 1});
  }

  Bits bit(Position at) const { return Bits{1} << (at.col * height + at.row); }
};

/// The three binary digits of each cell's pipe type, lowest first.
using TypeDigits = std::array<Bits, 3>;

TypeDigits type_digits(const Grid<std::uint8_t>& map, Position corner, const TileShape& shape) {
  const int rows = std::min(shape.height, map.rows() - corner.row);
  const int cols = std::min(shape.width, map.cols() - corner.col);
  const std::uint8_t* cells = &map[corner];
  TypeDigits digits{};
  if (rows == 8 && cols == 8) {
    // Eight cells of a row are eight bytes, and byte c of the tile is its column c.
    for (int row = 0; row < 8; ++row, cells += map.cols()) {
      Bits types = 0;
      std::memcpy(&types, cells, sizeof types);
      for (int digit = 0; digit < 3; ++digit) {
        digits[digit] |= (types >> digit & 0x0101010101010101) << row;
      }
    }
    return digits;
  }
  for (const Position at : Positions(rows, cols)) {
    const Bits type = map[corner + at];
    for (int digit = 0; digit < 3; ++digit) digits[digit] |= (type >> digit & 1) * shape.bit(at);
  }
  return digits;
}

template <int... kTypes>
Bits cells_of_types(const TypeDigits& digits) {
  const auto of_type = [&](int type) {
    const auto match = [&](int digit) {
      return type >> digit & 1 ? digits[digit] : ~digits[digit];
    };
    return match(0) & match(1) & match(2);
  };
  return (of_type(kTypes) | ...);
}

class Network {
 public:
  explicit Network(const Grid<std::uint8_t>& map)
      : shape_(map.rows(), map.cols()), across_((map.cols() - 1) / shape_.width + 1) {
    const std::size_t down = (map.rows() - 1) / shape_.height + 1;
    tiles_.reserve(down * across_);
    for (int row = 0; row < map.rows(); row += shape_.height) {
      for (int col = 0; col < map.cols(); col += shape_.width) add_tile(map, {row, col});
    }
    // No later tile cuts the joins that lead off the bottom and off the last tile.
    tiles_.back().joined_right &= ~shape_.last_col;
    for (std::size_t i = tiles_.size() - across_; i < tiles_.size(); ++i) {
      tiles_[i].joined_down &= ~shape_.last_row;
    }
  }

  /// The number of cells within this many moves of `start`.
  std::int64_t count_within(Position start, std::int64_t moves) {
    std::vector<Front> fronts{front_at(start)};
    tiles_[fronts[0].tile].reached = fronts[0].cells;
    std::vector<Front> arrivals;
    for (; moves > 0 && !fronts.empty(); --moves) {
      if (arrivals.size() < 5 * fronts.size() + 1) arrivals.resize(10 * fronts.size());
      Front* end = arrivals.data();
      // Whether a front leaves by a given side is a coin toss: always store, and keep by counting.
      const auto send = [&](Front arrival) {
        *end = arrival;
        end += static_cast<int>(arrival.cells != 0);
      };
      for (const Front front : fronts) {
        const Bits within = neighbours_within(tiles_[front.tile], front.cells);
        const std::array<Front, 4> outside = neighbours_outside(front);
        send({front.tile, within & ~tiles_[front.tile].reached});
        for (const Front arrival : outside) send(arrival);
      }
      gather({arrivals.data(), end}, fronts);
    }
    return count_reached();
  }

  /// The number of cells joined to `start`. Order does not matter, so tiles fill in one go.
  std::int64_t count_connected(Position start) {
    std::deque<Front> fronts{front_at(start)};
    for (; !fronts.empty(); fronts.pop_front()) {
      Front front = fronts.front();
      Tile& tile = tiles_[front.tile];
      front.cells &= ~tile.reached;
      if (front.cells == 0) continue;
      for (Bits before = 0; before != front.cells;) {
        before = std::exchange(front.cells, front.cells | neighbours_within(tile, front.cells));
      }
      tile.reached |= front.cells;
      for (const Front arrival : neighbours_outside(front)) {
        if (arrival.cells == 0) continue;
        fronts.push_back(arrival);
        prefetch_around(arrival.tile);
      }
    }
    return count_reached();
  }

 private:
  struct Tile {
    /// Cells joined to the cell on their right, which may be in another tile.
    Bits joined_right = 0;
    Bits joined_down = 0;
    Bits reached = 0;
    Bits arriving = 0;  ///< Reached during this hour.
  };
  struct Front {
    std::size_t tile = 0;
    Bits cells = 0;
  };

  /// Appends a tile, and cuts the joins into it from the left and above that it does not answer.
  void add_tile(const Grid<std::uint8_t>& map, Position corner) {
    const TypeDigits digits = type_digits(map, corner, shape_);
    const Bits up = cells_of_types<1, 2, 4, 7>(digits);
    const Bits down = cells_of_types<1, 2, 5, 6>(digits);
    const Bits left = cells_of_types<1, 3, 6, 7>(digits);
    const Bits right = cells_of_types<1, 3, 4, 5>(digits);
    if (!tiles_.empty()) {
      const Bits answered = corner.col > 0 ? left << (64 - shape_.height) : 0;
      tiles_.back().joined_right &= answered | ~shape_.last_col;
    }
    if (corner.row > 0) {
      tiles_[tiles_.size() - across_].joined_down &= up << (shape_.height - 1) | ~shape_.last_row;
    }
    tiles_.push_back(
        {right & (left >> shape_.height | shape_.last_col), down & (up >> 1 | shape_.last_row)});
  }

  Front front_at(Position at) const {
    return {at.row / shape_.height * across_ + at.col / shape_.width,
            shape_.bit({at.row % shape_.height, at.col % shape_.width})};
  }

  Bits neighbours_within(const Tile& tile, Bits cells) const {
    const Bits down = tile.joined_down & ~shape_.last_row;
    return (cells & tile.joined_right) << shape_.height |
           (cells >> shape_.height & tile.joined_right) | (cells & down) << 1 | (cells >> 1 & down);
  }

  /// The unreached cells of the four tiles around that are joined to `front`.
  std::array<Front, 4> neighbours_outside(Front front) const {
    const auto [index, cells] = front;
    const int to_last_col = 64 - shape_.height;
    const int to_last_row = shape_.height - 1;
    // Nothing is joined to the last column or row of the last tile, so it stands in for the
    // outside.
    const std::size_t last = tiles_.size() - 1;
    const auto unreached = [&](std::size_t tile, Bits bits) {
      return Front{tile, bits & ~tiles_[tile].reached};
    };
    const std::size_t left = std::min(index - 1, last);
    const std::size_t above = std::min(index - across_, last);
    const Tile& tile = tiles_[index];
    return {unreached(std::min(index + 1, last), (cells & tile.joined_right) >> to_last_col),
            unreached(std::min(index + across_, last),
                      (cells & tile.joined_down & shape_.last_row) >> to_last_row),
            unreached(left, cells << to_last_col & tiles_[left].joined_right),
            unreached(above, cells << to_last_row & shape_.last_row & tiles_[above].joined_down)};
  }

  void prefetch_around(std::size_t index) const {
    const std::size_t last = tiles_.size() - 1;
    for (const std::size_t near : {index - across_, index + across_, index - 1, index + 1}) {
      __builtin_prefetch(&tiles_[std::min(near, last)]);
    }
  }

  /// Merges the arrivals at each tile into one front, and marks them reached.
  void gather(std::span<const Front> arrivals, std::vector<Front>& fronts) {
    for (const Front arrival : arrivals) tiles_[arrival.tile].arriving |= arrival.cells;
    fronts.resize(arrivals.size());
    std::size_t count = 0;
    for (const Front arrival : arrivals) {
      Tile& tile = tiles_[arrival.tile];
      const Bits cells = std::exchange(tile.arriving, 0);
      tile.reached |= cells;
      fronts[count] = {arrival.tile, cells};
      count += static_cast<int>(cells != 0);
    }
    fronts.resize(count);
  }

  std::int64_t count_reached() const {
    std::int64_t count = 0;
    for (const Tile& tile : tiles_) count += std::popcount(tile.reached);
    return count;
  }

  TileShape shape_;
  std::size_t across_;  ///< Tiles to a row.
  std::vector<Tile> tiles_;
};

}  // namespace

std::int64_t count_cells(const Input& input) {
  if (input.hours == 0 || input.map[input.manhole] == 0) return 0;
  Network network(input.map);
  // No shortest path has more cells than the map.
  if (input.hours >= std::ssize(input.map.cells())) return network.count_connected(input.manhole);
  return network.count_within(input.manhole, input.hours - 1);
}

}  // namespace gridwalk::pipes
