#include "tornado/rules.hpp"

namespace gridwalk::tornado {
namespace {

auto leaving(std::int64_t (*rest_of)(const Move&)) {
  return [rest_of](Rules& storm) { storm.rest_of = rest_of; };
}

void subtract_only_landed(Rules& storm) {
  storm.rest_of = [&](const Move& move) {
    std::int64_t rest = move.sand;
    for (const Drift& share : move.shares) {
      if (storm.sand.contains(share.to)) rest -= share.amount;
    }
    return rest;
  };
}

/// The pattern faces these ways when the tornado moves up, right, down and left.
auto facing(std::array<Direction, 4> ways) {
  return [ways](Rules& storm) {
    storm.pattern_heading = [&storm, ways] { return ways[index_of(storm.heading)]; };
  };
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  const auto [up, right, down, left] = kDirections;
  known.add("rest-is-55", leaving([](const Move& move) { return move.sand * 55 / 100; }));
  known.add("rest-is-55",
            leaving([](const Move& move) { return move.sand - move.sand * 45 / 100; }));
  known.add("fallen-not-subtracted", subtract_only_landed);
  known.add("rest-not-counted", [](Rules& storm) {
    storm.blow_rest = [&](Drift rest) {
      if (storm.sand.contains(rest.to)) storm.pile_up(rest);
    };
  });
  known.add("rounds-to-nearest", [](Rules& storm) {
    storm.percent_of = [](std::int64_t whole, int percent) { return (whole * percent + 50) / 100; };
  });
  known.add("overwrites-sand", [](Rules& storm) {
    storm.pile_up = [&](Drift drift) { storm.sand[drift.to] = drift.amount; };
  });
  known.add("pattern-misturned", facing({down, right, up, left}));
  known.add("pattern-misturned", facing({up, left, down, right}));
  known.add("pattern-misturned", facing({left, left, left, left}));
  known.add("clockwise-spiral",
            [](Rules& storm) { storm.inwards = [&] { return clockwise(storm.heading); }; });
  known.add("last-leg-missing", [](Rules& storm) { storm.moves_left -= storm.side - 1; });
  known.add("last-cell-missing", [](Rules& storm) { --storm.moves_left; });
}

}  // namespace gridwalk::tornado
