#pragma once

#include <algorithm>
#include <any>
#include <functional>
#include <utility>
#include <vector>

#include "core/callback.hpp"
#include "core/grid.hpp"

namespace gridwalk {

/// The items [first, first + count) of a list, or those rows or columns of a grid.
struct Slice {
  int first = 0;
  int count = 0;
};

/// Slices of `size` things: the halves, then the quarters, and so on down to single things. Within
/// one length the last comes first, because a failure seldom depends on what comes after it.
std::vector<Slice> slices_of(int size);

/// A band of rows or columns that is cut out of a board.
struct Cut {
  bool of_rows = true;
  Slice slice;

  /// Where a position ends up. One inside the band moves to the cell before it.
  Position moved(Position at) const {
    int& along = of_rows ? at.row : at.col;
    if (along >= slice.first) along = std::max({along - slice.count, slice.first - 1, 0});
    return at;
  }

  template <class T>
  Grid<T> applied_to(const Grid<T>& grid) const {
    return Grid<T>::from(grid.rows() - (of_rows ? slice.count : 0),
                         grid.cols() - (of_rows ? 0 : slice.count), [&](Position at) {
                           int& along = of_rows ? at.row : at.col;
                           if (along >= slice.first) along += slice.count;
                           return grid[at];
                         });
  }
};

/// Every band of a board's rows or columns that may go, widest first.
std::vector<Cut> cuts_of(int rows, int cols);
/// The same for a square board, as a band of rows and one of columns. With `keep_parity` their
/// width is even, for a side that must stay odd.
std::vector<std::pair<Cut, Cut>> square_cuts_of(int side, bool keep_parity);

using Edit = Callback<void(std::any&)>;

class AnyEdits {
 public:
  std::vector<Edit> take() { return std::move(edits_); }

 protected:
  void add_erased(const Edit& edit);

 private:
  std::vector<Edit> edits_;
};

/// Ways to make an input simpler, boldest first. An edit may break the limits or change nothing:
/// the shrinker keeps only what is valid and smaller.
///
/// The helpers name a part of the input by a member pointer, or by a function that returns a
/// reference to it.
template <class Input>
class Edits : public AnyEdits {
 public:
  explicit Edits(Input input) : input_(std::move(input)) {}

  const Input& input() const { return input_; }

  /// `change` takes `Input&`.
  template <class Change>
  void add(Change change) {
    add_erased([change](std::any& input) { change(std::any_cast<Input&>(input)); });
  }

  /// Removes runs of items from a list.
  template <class Part>
  void drop(Part list) {
    for (const Slice slice : slices_of(static_cast<int>(std::invoke(list, input_).size()))) {
      add([=](Input& input) {
        auto& items = std::invoke(list, input);
        items.erase(items.begin() + slice.first, items.begin() + slice.first + slice.count);
      });
    }
  }

  /// Moves a number towards `least`.
  template <class Part>
  void lower(Part number, std::int64_t least) {
    const auto now = std::invoke(number, input_);
    for (std::int64_t drop = now - least; drop > 0; drop /= 2) {
      add([=](Input& input) {
        std::invoke(number, input) = static_cast<decltype(now)>(now - drop);
      });
    }
  }

  /// Does that to each cell of a grid, once it has no more than `most_cells`.
  template <class Part>
  void lower_cells(Part grid, std::int64_t least, std::size_t most_cells) {
    if (std::invoke(grid, input_).cells().size() > most_cells) return;
    for (const Position at : std::invoke(grid, input_).positions())
      lower(
          [=](Input & input) -> auto& { return std::invoke(grid, input)[at]; }, least);
  }

  /// Cuts bands of rows or columns out of a grid. `follow(input, cut)` then moves whatever else
  /// stands on the board.
  template <class Part, class Follow>
  void crop(Part grid, Follow follow) {
    const auto& board = std::invoke(grid, input_);
    for (const Cut cut : cuts_of(board.rows(), board.cols())) {
      add([=](Input& input) {
        std::invoke(grid, input) = cut.applied_to(std::invoke(grid, input));
        follow(input, cut);
      });
    }
  }
  template <class Part>
  void crop(Part grid) {
    crop(grid, [](Input&, Cut) {});
  }

  /// Like crop() for a board that must stay square, so `follow` gets two cuts for each edit.
  template <class Part, class Follow>
  void crop_square(Part grid, Follow follow) {
    for (const auto& cuts : square_cuts_of(std::invoke(grid, input_).rows(), false)) {
      add([=](Input& input) {
        for (const Cut cut : {cuts.first, cuts.second}) {
          std::invoke(grid, input) = cut.applied_to(std::invoke(grid, input));
          follow(input, cut);
        }
      });
    }
  }
  /// The same where nothing else stands on the board. `mend(input)` follows each cut.
  template <class Part, class Mend>
  void crop_square(Part grid, bool keep_parity, Mend mend) {
    for (const auto& cuts : square_cuts_of(std::invoke(grid, input_).rows(), keep_parity)) {
      add([=](Input& input) {
        auto& board = std::invoke(grid, input);
        board = cuts.second.applied_to(cuts.first.applied_to(board));
        mend(input);
      });
    }
  }
  template <class Part>
  void crop_square(Part grid) {
    crop_square(grid, false, [](Input&) {});
  }

  /// Sets runs of cells to `value`, among those greater than it for which `may(input, position)`
  /// holds.
  template <class Part, class May>
  void flatten(Part grid, int value, May may) {
    const auto& board = std::invoke(grid, input_);
    std::vector<Position> cells;
    for (const Position at : board.positions()) {
      if (board[at] > value && may(input_, at)) cells.push_back(at);
    }
    using T = typename std::decay_t<decltype(board)>::value_type;
    for (const Slice slice : slices_of(static_cast<int>(cells.size()))) {
      const auto first = cells.begin() + slice.first;
      add([=, run = std::vector(first, first + slice.count)](Input& input) {
        for (const Position at : run) std::invoke(grid, input)[at] = static_cast<T>(value);
      });
    }
  }
  template <class Part>
  void flatten(Part grid, int value) {
    flatten(grid, value, [](const Input&, Position) { return true; });
  }

 private:
  Input input_;
};

}  // namespace gridwalk
