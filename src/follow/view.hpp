#pragma once

#include <optional>
#include <span>
#include <vector>

#include "follow/timeline.hpp"
#include "problem/board.hpp"

namespace gridwalk {

/// One way in which an array may hold a board.
struct View {
  enum class Reading : std::uint8_t {
    number,  ///< The stored value less `key`, which is '0' for characters.
    equal,   ///< Marked if it is `key`.
    unequal,
    above,
  };

  Position offset;
  bool transposed = false;
  Reading reading = Reading::number;
  std::int64_t key = 0;

  bool is_padded_on_one_side() const { return offset.row != offset.col; }
  Position index_of(Position cell) const { return turned(cell) + offset; }
  Position cell_of(Position index) const { return turned(index - offset); }

  /// In the board's terms. A cell that the array lacks is 0.
  std::int64_t read(std::optional<std::int64_t> stored) const;
  std::int64_t read(const ArrayHistory& array, Position cell, Moment moment) const {
    return read(array.at(index_of(cell), moment));
  }

 private:
  Position turned(Position at) const { return transposed ? Position{at.col, at.row} : at; }
};

/// The views worth trying on a variable, given its history in several runs. The plainest is first.
std::vector<View> views_of(const ArrayLog::Variable& variable, Board::Kind kind,
                           std::span<const ArrayHistory* const> histories);

}  // namespace gridwalk
