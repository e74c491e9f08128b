#include "artistry/rules.hpp"

namespace gridwalk::artistry {
namespace {

/// Moves each cell on the edge of a square one place clockwise.
void shift_ring(Grid<int>& picture, const Rectangle& ring) {
  Position at = ring.corner;
  int carried = picture[at];
  for (const Direction way : in_order("RDLU")) {
    for (int moves = 1; moves < ring.rows; ++moves) {
      at = step(at, way);
      std::swap(carried, picture[at]);
    }
  }
}

void corner_mistakes(Mistakes<Rules>& known) {
  known.add("corners-2x2-only", [](Rules& game) {
    game.turn_corner = [&](const Rectangle& square) {
      const Rectangle part{square.corner, 2, 2};
      if (!part.fits(game.picture.positions())) game.run.out_of_range();
      shift_ring(game.picture, part);
    };
  });
  known.add("corners-2x2-only", [](Rules& game) {
    game.turn_corner = [&](const Rectangle& square) { shift_ring(game.picture, square); };
  });
  known.add("corners-2x2-only", [](Rules& game) {
    game.turn_corner = [&](const Rectangle& square) {
      for (int depth = 0, side = square.rows; side > 1; ++depth, side -= 2)
        shift_ring(game.picture, {square.corner + Position{depth, depth}, side, side});
    };
  });
  known.add("turned-in-place", [](Rules& game) {
    game.turn_corner = [&](const Rectangle& square) {
      for (const Position at : square.cells()) game.picture[square.turned(at)] = game.picture[at];
    };
  });
  known.add("turned-in-place", [](Rules& game) {
    game.turn_corner = [&](const Rectangle& square) {
      for (const Position at : square.cells())
        game.picture[at] = game.picture[square.turned(at, kCounterclockwise)];
    };
  });
}

void cross_mistakes(Mistakes<Rules>& known) {
  // Alone, these two forms meet the same four pictures in opposite orders, so they print the same.
  known.add("same-direction",
            [](Rules& game) { game.turn_cross = [&] { game.move_cross(kClockwise); }; });
  known.add("same-direction", [](Rules& game) {
    game.turn_corner = [&](const Rectangle& square) {
      game.picture = with_turned(game.picture, square, kCounterclockwise);
    };
  });
  for (const bool reverses : {false, true}) {
    known.add("cross-mirrored", [reverses](Rules& game) {
      game.turn_cross = [&game, reverses] {
        for (int col = 0; col <= 2 * game.half; ++col) {
          const int row = reverses ? 2 * game.half - col : col;
          std::swap(game.picture[{game.half, col}], game.picture[{row, game.half}]);
        }
      };
    });
  }
}

void scoring_mistakes(Mistakes<Rules>& known) {
  known.add("pairs-twice",
            [](Rules& game) { game.points = [once = game.points] { return 2 * once(); }; });
  known.add("colour-as-group", [](Rules& game) {
    game.size_of = [&](int group) {
      return static_cast<int>(game.picture.count(game.picture[game.groups.cells[group].front()]));
    };
  });
  known.add("sizes-not-reset", [](Rules& game) {
    game.size_of = [rightly = game.size_of, counts = std::vector<int>(game.picture.cells().size())](
                       int group) mutable { return counts[group] += rightly(group); };
  });
  for (const int skipped : {kRotations, 0}) {
    known.add("three-scores", [skipped](Rules& game) {
      game.points = [&game, skipped, rightly = game.points] {
        return game.rotations == skipped ? 0 : rightly();
      };
    });
  }
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  corner_mistakes(known);
  cross_mistakes(known);
  scoring_mistakes(known);
}

}  // namespace gridwalk::artistry
