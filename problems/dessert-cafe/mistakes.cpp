#include "dessert-cafe/rules.hpp"

namespace gridwalk::dessert_cafe {
namespace {

using Filter = bool (*)(Tour, int side);

auto trying_only(Filter passes) {
  return [passes](Rules& town) {
    town.is_tried = [&town, passes, otherwise = town.is_tried](Tour tour) {
      return otherwise(tour) && passes(tour, town.side);
    };
  };
}

auto trying_also(Filter passes) {
  return [passes](Rules& town) {
    town.is_tried = [&town, passes, otherwise = town.is_tried](Tour tour) {
      return otherwise(tour) || passes(tour, town.side);
    };
  };
}

/// Many programs start only where a true tour can have its top corner.
bool has_room(Tour tour, int side) {
  return tour.top.row < side - 2 && tour.top.col > 0 && tour.top.col < side - 1;
}

void shape_mistakes(Mistakes<Rules>& known) {
  const std::array<Filter, 3> lines{[](Tour tour, int) { return tour.length() == 2; },
                                    [](Tour tour, int) { return tour.right == 1; },
                                    [](Tour tour, int) { return tour.left == 1; }};
  for (const Filter line : lines) {
    known.add("out-and-back", trying_also(line));
    known.add("out-and-back", trying_also(line), trying_only(has_room));
  }
  known.add("sides-capped", trying_only([](Tour tour, int side) {
              return std::max(tour.right, tour.left) <= side / 2;
            }));
  known.add("sides-capped", trying_only([](Tour tour, int side) {
              return std::max(tour.right, tour.left) < side / 2;
            }));
  known.add("squares-only", trying_only([](Tour tour, int) { return tour.right == tour.left; }));
}

void adds_up_kinds(Rules& town) {
  town.merit = [&](Tour tour) {
    int sum = 0;
    for (int steps = 0; steps < tour.length(); ++steps) sum += town.kinds[tour.after(steps)];
    return sum;
  };
}

void eating_mistakes(Mistakes<Rules>& known) {
  known.add("start-not-eaten", [](Rules& town) { town.first_checked = 1; });
  known.add("kind-100-lost", [](Rules& town) { town.eaten_at_start[kLastKind] = true; });
  known.add("kind-100-lost", [](Rules& town) {
    town.answer = [&town, otherwise = town.answer] {
      if (town.kinds.count(kLastKind) > 0) town.run.out_of_range(kLastKind);
      return otherwise();
    };
  });
  known.add("kinds-added-up", adds_up_kinds, [](Rules& town) {
    town.answer = [&] { return town.best ? town.merit(*town.best) : kNoTour; };
  });
  known.add("kinds-added-up", adds_up_kinds);
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  shape_mistakes(known);
  eating_mistakes(known);
  known.add("zero-for-no-tour", [](Rules& town) {
    town.answer = [otherwise = town.answer] { return std::max(otherwise(), 0); };
  });
  known.add("best-kept", [](Rules& town) {
    town.answer = [&, usual = town.answer] { return town.run.greatest_so_far(usual()); };
  });
}

}  // namespace gridwalk::dessert_cafe
