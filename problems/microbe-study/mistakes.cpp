#include "microbe-study/rules.hpp"

namespace gridwalk::microbe_study {
namespace {

void include_upper_corners(Input& input) {
  for (Rectangle& area : input.additions) {
    area.rows = std::min(area.rows + 1, input.side - area.corner.row);
    area.cols = std::min(area.cols + 1, input.side - area.corner.col);
  }
}

void search_two_ways(Rules& lab) {
  lab.joins = [rightly = lab.joins](Position from, Position to) {
    return from < to && rightly(from, to);
  };
}

/// A search that finds nothing leaves a corner of (0, 0), or a shift of (0, 0).
void place_anyway(Rules& lab, bool unshifted) {
  lab.find_berth = [unshifted, search = lab.find_berth](const Colony& colony) -> Berth {
    return search(colony).value_or(Chosen<Position>{unshifted ? colony.box().corner : Position{}});
  };
}

/// It matters only once a colony has been put on top of another.
void recount_areas(Rules& lab) {
  lab.worth = [&](Pair pair) {
    return static_cast<int>(lab.dish.count(pair.first) * lab.dish.count(pair.second));
  };
}

void placing_mistakes(Mistakes<Rules>& known) {
  for (const bool unshifted : {false, true}) {
    const auto place = [unshifted](Rules& lab) { place_anyway(lab, unshifted); };
    known.add("placed-anyway", place);
    known.add("placed-anyway", place, &recount_areas);
  }
  known.add("y-before-x", [](Rules& lab) {
    std::swap(lab.best_corner.criteria.front(), lab.best_corner.criteria.back());
  });
  known.add("box-needs-room", [](Rules& lab) {
    lab.fits = [rightly = lab.fits](const Colony& colony, Position shift) {
      return rightly({colony.box().cells()}, shift);
    };
  });
  known.add("box-needs-room", [](Rules& lab) {
    lab.fits = [&lab, rightly = lab.fits](const Colony& colony, Position shift) {
      return rightly(colony, shift) && lab.dish[colony.box().corner + shift] == kEmpty;
    };
  });
}

void ordering_mistakes(Mistakes<Rules>& known) {
  known.add("original-area", [](Rules& lab) {
    lab.moving_order.criteria.front() = {{"the larger area when added", "넣을 때의 넓이가 더 큼"},
                                         [&](int number) {
                                           const Rectangle& area = lab.input.additions[number - 1];
                                           return -area.rows * area.cols;
                                         }};
  });
  known.add("newer-first", [](Rules& lab) {
    lab.moving_order.criteria.back() = {{"being the newer of equals", "넓이가 같고 나중에 들어옴"},
                                        [](int number) { return -number; }};
  });
}

void count_pairs_again(Rules& lab, bool for_each_side, int times) {
  lab.worth = [=, &lab, once = lab.worth](Pair pair) {
    return once(pair) * times * (for_each_side ? lab.borders.at(pair) : 1);
  };
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  known.add("upper-corner-included", &include_upper_corners);
  known.add("two-way-search", &search_two_ways);
  ordering_mistakes(known);
  placing_mistakes(known);
  known.add("pair-counted-again", [](Rules& lab) { count_pairs_again(lab, true, 1); });
  for (const bool for_each_side : {false, true})
    known.add("pair-counted-again", [=](Rules& lab) { count_pairs_again(lab, for_each_side, 2); });
}

}  // namespace gridwalk::microbe_study
