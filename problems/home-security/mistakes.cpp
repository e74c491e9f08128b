#include "home-security/rules.hpp"

namespace gridwalk::home_security {
namespace {

/// Many programs know that one house can always be served.
void starts_from_one(Rules& firm) { firm.best.houses = 1; }

/// Enough for a right program, but it shows in some wrong ones.
void grows_to_n_plus_one(Rules& firm) { firm.largest_size = firm.side + 1; }

void needs_spare_income(Rules& firm) {
  const std::int64_t income = std::ssize(firm.houses) * std::int64_t{firm.input.fee};
  while (firm.largest_size > 0 && cells_of_diamond(firm.largest_size) >= income)
    --firm.largest_size;
}

void needs_profit(Rules& firm) {
  firm.is_allowed = [](const Area& area) { return area.profit > 0; };
}

void skips_last_rows(Rules& firm) {
  firm.may_centre = [&](Position centre) { return centre.row < firm.side - 2; };
}

void centres_on_houses(Rules& firm) {
  firm.may_centre = [&](Position centre) { return firm.input.city[centre] == kHouse; };
}

void stops_at_first_loss(Rules& firm) {
  firm.may_grow = [](const Area& area) { return area.profit >= 0; };
}

/// `wins_tie` tells whether an area replaces the best, whose profit is the same.
auto ranks_by_profit(bool (*wins_tie)(const Area& area, const Area& best)) {
  return [wins_tie](Rules& firm) {
    firm.beats_best = [&best = firm.best, wins_tie](const Area& area) {
      return best.size == 0 || area.profit > best.profit ||
             (area.profit == best.profit && wins_tie(area, best));
    };
  };
}

void pays_only_inside(Rules& firm) {
  firm.cost = [side = firm.side](Position centre, int size) {
    int cells = 0;
    for (int row = 0; row < side; ++row) {
      const int arm = size - 1 - manhattan(centre, {row, centre.col});
      if (arm >= 0) cells += std::min(centre.col + arm + 1, side) - std::max(centre.col - arm, 0);
    }
    return cells;
  };
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  known.add("growth-ends-early", needs_spare_income);
  known.add("growth-ends-early", needs_spare_income, starts_from_one);
  known.add("last-rows-never-centres", skips_last_rows);
  known.add("most-profitable", ranks_by_profit([](const Area&, const Area&) { return false; }));
  known.add("most-profitable", ranks_by_profit([](const Area&, const Area&) { return true; }));
  known.add("most-profitable", ranks_by_profit([](const Area& area, const Area& best) {
              return area.houses > best.houses;
            }));
  known.add("most-profitable", ranks_by_profit([](const Area& area, const Area& best) {
              return area.size < best.size;
            }));
  known.add("needs-profit", needs_profit);
  known.add("needs-profit", needs_profit, starts_from_one);
  known.add("starts-at-two", [](Rules& firm) { firm.smallest_size = 2; });
  known.add("largest-size-missed", [](Rules& firm) { firm.largest_size = firm.side; });
  known.add("largest-size-missed", [](Rules& firm) { firm.largest_size = firm.side - 1; });
  known.add("stops-at-first-loss", stops_at_first_loss);
  known.add("centre-on-house", centres_on_houses);
  known.add("centre-on-house", centres_on_houses, grows_to_n_plus_one);
  known.add("cost-clipped", pays_only_inside);
  known.add("cost-clipped", pays_only_inside, grows_to_n_plus_one);
  known.add("reaches-k", [](Rules& firm) { firm.reach = [](int size) { return size; }; });
  known.add("houses-kept", [](Rules& firm) {
    auto& kept = firm.run.leftover<std::vector<Position>>();
    kept.insert(kept.end(), firm.houses.begin(), firm.houses.end());
    firm.houses = kept;
  });
  known.add("best-kept", [](Rules& firm) {
    firm.answer = [&] { return firm.run.greatest_so_far(firm.best.houses); };
  });
}

}  // namespace gridwalk::home_security
