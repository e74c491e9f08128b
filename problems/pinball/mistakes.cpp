#include "pinball/rules.hpp"

namespace gridwalk::pinball {
namespace {

enum class EdgeCell : std::uint8_t { start, other };

/// The ball turns in the edge cell, and so does not enter it again.
auto skipping_after_wall(EdgeCell skipped) {
  return [skipped](Rules& table) {
    table.off_the_wall = [&table, skipped, otherwise = table.off_the_wall](Ball ball) {
      const Ball inside{step(ball.at, opposite(ball.heading)), opposite(ball.heading)};
      const EdgeCell edge = inside.at == table.start.at ? EdgeCell::start : EdgeCell::other;
      return edge == skipped ? inside : otherwise(ball);
    };
  };
}

auto swapping_blocks(int one, int other) {
  return [one, other](Input& input, Run& run) {
    run.explain(
        Text{"Blocks {} and {} have traded places.", "{}번과 {}번 블록이 서로 바뀌었습니다."}.with(
            one, other));
    for (Piece& piece : input.board.cells()) {
      if (piece == one || piece == other) piece = static_cast<Piece>(one + other - piece);
    }
  };
}

/// Changes what one event does to the score, and leaves the others as they were.
auto scoring(Event changed, int (*score_after)(int)) {
  return [changed, score_after](Rules& table) {
    table.score_after = [changed, score_after, otherwise = table.score_after](Event event,
                                                                              int score) {
      return event == changed ? score_after(score) : otherwise(event, score);
    };
  };
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  known.add("twin-in-line-missed", [](Rules& table) {
    for (auto& [wormhole, twin] : table.twins) {
      if (wormhole.row == twin.row || wormhole.col == twin.col) twin = wormhole;
    }
  });
  known.add("edge-piece-skipped", skipping_after_wall(EdgeCell::other));
  known.add("edge-piece-skipped", skipping_after_wall(EdgeCell::other),
            skipping_after_wall(EdgeCell::start));
  known.add("start-missed-after-wall", skipping_after_wall(EdgeCell::start));
  known.add("ends-on-same-heading", [](Rules& table) {
    table.stops_at_start = [&](Direction heading) { return heading == table.start.heading; };
  });
  for (int other = 2; other < kSquare; ++other) {
    for (int one = 1; one < other; ++one) known.add("slopes-swapped", swapping_blocks(one, other));
  }
  known.add("wall-scores-nothing", scoring(Event::wall, [](int score) { return score; }));
  known.add("wormhole-scores", scoring(Event::wormhole, [](int score) { return score + 1; }));
  known.add("black-hole-loses-points", scoring(Event::black_hole, [](int) { return 0; }));
  known.add("best-kept", [](Rules& table) {
    table.answer = [&] { return table.run.greatest_so_far(table.best); };
  });
}

}  // namespace gridwalk::pinball
