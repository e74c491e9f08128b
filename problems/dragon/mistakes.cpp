#include "dragon/rules.hpp"

namespace gridwalk::dragon {
namespace {

/// A learner marks points in an array of 101 x 101, which a wrongly drawn curve may leave.
void on_array(Rules& game) {
  game.mark = [&game, mark = game.mark](const Points& curve) {
    const Positions array(kLastCoordinate + 1, kLastCoordinate + 1);
    for (const Position at : curve) {
      if (!array.contains(at)) game.run.out_of_range();
    }
    mark(curve);
  };
}

auto directed(std::array<Direction, 4> directions) {
  return [=](Rules& game) { game.directions = directions; };
}

auto growing(void (*grow)(Points&)) {
  return [=](Rules& game) { game.grow = grow; };
}

auto rewriting(void (*rewrite)(Curve&)) {
  return [=](Input& input) {
    for (Curve& curve : input.curves) rewrite(curve);
  };
}

void counterclockwise_copy(Points& curve) {
  const std::size_t size = curve.size();
  const Position pivot = curve.back();
  add_turned_copy(curve);
  for (Position& at : std::span(curve).subspan(size)) at = pivot - (at - pivot);
}

void unreversed_directions(Points& curve) {
  for (std::size_t i = 1, size = curve.size(); i < size; ++i) {
    const Position segment = curve[i] - curve[i - 1];
    curve.push_back(curve.back() + Position{-segment.col, segment.row});
  }
}

void copy_in_forward_order(Points& curve) {
  const auto size = std::ssize(curve);
  add_turned_copy(curve);
  std::reverse(curve.begin() + size, curve.end());
}

void never_wrap_direction(Rules& game) {
  game.mark = [&game, mark = game.mark, index = 0](const Points& points) mutable {
    const Curve& curve = game.input.curves[index++];
    // Each generation raises the largest direction in the list by one.
    if (curve.direction + curve.generation > 3) game.run.out_of_range(4);
    mark(points);
  };
}

/// Leaves `front` and `back` points of each curve unmarked.
auto unmarking(int front, int back) {
  return [=](Rules& game) {
    game.mark = [=, mark = game.mark](const Points& curve) {
      mark({curve.begin() + front, curve.end() - back});
    };
  };
}

/// An array whose last indexes are `last`.
auto marking_to(Position last) {
  return [=](Rules& game) {
    game.mark = [&game, last, mark = game.mark](const Points& curve) {
      for (const Position at : curve) {
        if (at.row > last.row || at.col > last.col) game.run.out_of_range(kLastCoordinate);
      }
      mark(curve);
    };
  };
}

/// Scans only the squares whose top-left corner is within `last`.
auto scanning_to(Position last) {
  return [=](Rules& game) {
    game.find_squares = [last, find_squares = game.find_squares] {
      Points squares;
      for (const Position at : find_squares()) {
        if (at.row <= last.row && at.col <= last.col) squares.push_back(at);
      }
      return squares;
    };
  };
}

/// Where bounds are checked, a scan up to an array's `last` index crashes once && lets it look one
/// further. It looks at the corner in direction `first` before the others.
auto scanning_past(int last, Position first) {
  return [=](Rules& game) {
    game.find_squares = [&game, last, first, find_squares = game.find_squares] {
      std::set<Position> rim;
      for (const Position at : game.marked) {
        if (std::max(at.row, at.col) >= last) rim.insert(at);
      }
      for (const Position at : rim) {
        const Position next = at + first;
        if (std::max(next.row, next.col) > last || rim.contains(next))
          game.run.out_of_range(last + 1);
      }
      return find_squares();
    };
  };
}

/// In C, index 101 of one row of the array is index 0 of the next. `inner` is the second index.
auto wrapping(Position outer, Position inner) {
  return [=](Rules& game) {
    game.find_squares = [&game, outer, inner, find_squares = game.find_squares] {
      constexpr int kSize = kLastCoordinate + 1;
      for (const Position at : Points(game.marked)) {
        if (at.row * inner.row + at.col * inner.col != 0) continue;
        game.marked.push_back(at - outer + Position{inner.row * kSize, inner.col * kSize});
      }
      return find_squares();
    };
  };
}

void require_four_sides(Rules& game) {
  game.find_squares = [&game, find_squares = game.find_squares] {
    std::set<Position> midpoints;  // Doubled, to keep them whole.
    for (const Points& curve : game.curves) {
      for (std::size_t i = 1; i < curve.size(); ++i) midpoints.insert(curve[i - 1] + curve[i]);
    }
    Points squares;
    for (const Position at : find_squares()) {
      const Position centre = at + at + kRight + kDown;
      const auto is_drawn = [&](Direction to) { return midpoints.contains(step(centre, to)); };
      if (std::all_of(kDirections.begin(), kDirections.end(), is_drawn)) squares.push_back(at);
    }
    return squares;
  };
}

void count_curve_by_curve(Rules& game) {
  game.find_squares = [&game] {
    Points squares;
    for (const Points& curve : game.curves) {
      for (const Position at : squares_among(curve)) squares.push_back(at);
    }
    return squares;
  };
}

void require_single_visits(Rules& game) {
  game.find_squares = [&game, find_squares = game.find_squares] {
    std::map<Position, int> visits;
    for (const Position at : std::exchange(game.marked, {})) ++visits[at];
    for (const auto& [at, times] : visits) {
      if (times == 1) game.marked.push_back(at);
    }
    return find_squares();
  };
}

void add_drawing_mistakes(Mistakes<Rules>& known) {
  using enum Direction;
  const auto mirrored = growing(counterclockwise_copy);
  known.add("table-urdl", directed({north, east, south, west}), mirrored, on_array);
  known.add("y-up", directed({east, south, west, north}), mirrored, on_array);
  known.add("xy-swapped", rewriting([](Curve& curve) { std::swap(curve.x, curve.y); }), on_array);
  known.add("pivot-last", growing(copy_in_forward_order), on_array);
  known.add("no-reverse", growing(unreversed_directions), on_array);
  known.add("no-mod", never_wrap_direction);
  known.add("turn-back", mirrored, on_array);
  known.add("cap-3",
            rewriting([](Curve& curve) { curve.generation = std::min(curve.generation, 3); }),
            on_array);
  known.add("gen-plus", rewriting([](Curve& curve) { ++curve.generation; }), on_array);
  known.add("gen-minus",
            rewriting([](Curve& curve) { curve.generation = std::max(curve.generation - 1, 0); }),
            on_array);
}

void add_counting_mistakes(Mistakes<Rules>& known) {
  constexpr int kEnd = kLastCoordinate;
  known.add("array-100", marking_to({kEnd - 1, kEnd - 1}));
  known.add("array-100", marking_to({kEnd, kEnd - 1}));
  known.add("array-100", marking_to({kEnd - 1, kEnd}));
  known.add("array-100", scanning_past(kEnd - 1, kDown));
  known.add("array-100", scanning_past(kEnd - 1, kRight));
  known.add("scan-101", wrapping(kDown, kRight), on_array);
  known.add("scan-101", wrapping(kRight, kDown), on_array);
  known.add("scan-101", scanning_past(kEnd, kDown));
  known.add("scan-101", scanning_past(kEnd, kRight));
  known.add("scan-99", scanning_to({kEnd - 2, kEnd - 2}), on_array);
  known.add("scan-99", scanning_to({kEnd, kEnd - 2}), on_array);
  known.add("scan-99", scanning_to({kEnd - 2, kEnd}), on_array);
  known.add("no-start", unmarking(1, 0), on_array);
  known.add("no-end", unmarking(0, 1), on_array);
  known.add("four-edges", require_four_sides, on_array);
  known.add("per-curve", count_curve_by_curve, on_array);
  known.add("visit-count", require_single_visits, on_array);
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  add_drawing_mistakes(known);
  add_counting_mistakes(known);
}

}  // namespace gridwalk::dragon
