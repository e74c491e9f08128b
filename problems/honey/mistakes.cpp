#include "honey/rules.hpp"

namespace gridwalk::honey {
namespace {

/// What a program does with a hive that would go over the cap.
enum class Misfit : std::uint8_t { skips, stops };

std::vector<int> hives_of(Amounts strip) {
  std::vector<int> hives(strip.size());
  std::iota(hives.begin(), hives.end(), 0);
  return hives;
}

Harvest taken_in_order(const std::vector<int>& hives, Amounts strip, int cap, Misfit misfit) {
  Harvest harvest;
  for (const int hive : hives) {
    if (harvest.amount + strip[hive] <= cap) {
      harvest = harvest.with(hive, strip[hive]);
    } else if (misfit == Misfit::stops) {
      break;
    }
  }
  return harvest;
}

auto fullest_first(Misfit misfit) {
  return [misfit](Rules& farm) {
    farm.harvest = [&farm, misfit](Amounts strip) {
      std::vector<int> hives = hives_of(strip);
      std::stable_sort(hives.begin(), hives.end(),
                       [&](int a, int b) { return strip[a] > strip[b]; });
      return taken_in_order(hives, strip, farm.cap, misfit);
    };
  };
}

auto permuting_unsorted(Misfit misfit) {
  return [misfit](Rules& farm) {
    farm.harvest = [&farm, misfit](Amounts strip) {
      std::vector<int> hives = hives_of(strip);
      const auto emptier = [&](int a, int b) { return strip[a] < strip[b]; };
      Harvest richest;
      for (bool more = true; more;) {
        richest.improve_to(taken_in_order(hives, strip, farm.cap, misfit));
        more = std::next_permutation(hives.begin(), hives.end(), emptier);
      }
      return richest;
    };
  };
}

/// Goes on to any later hive if the hive `next` would fit. Only sums up to `most` are recorded.
Harvest testing_next(Amounts strip, int next, Harvest so_far, int cap, int most) {
  Harvest richest = so_far.amount <= most ? so_far : Harvest{};
  for (int hive = next; hive < std::ssize(strip) && so_far.amount + strip[next] <= cap; ++hive)
    richest.improve_to(testing_next(strip, hive + 1, so_far.with(hive, strip[hive]), cap, most));
  return richest;
}

void harvest_mistakes(Mistakes<Rules>& known) {
  for (const Misfit misfit : {Misfit::skips, Misfit::stops}) {
    known.add("fullest-first", fullest_first(misfit));
    known.add("permutations-unsorted", permuting_unsorted(misfit));
  }
  for (const bool tests_sum : {true, false}) {
    known.add("cap-tested-on-wrong-hive", [tests_sum](Rules& farm) {
      farm.harvest = [&farm, tests_sum](Amounts strip) {
        return testing_next(strip, 0, {}, farm.cap, tests_sum ? farm.cap : INT32_MAX);
      };
    });
  }
  known.add("adjacent-hives-only", [](Rules& farm) {
    farm.may_take = [](unsigned taken) {
      const unsigned run_starts = taken & ~(taken << 1U);
      return (run_starts & (run_starts - 1)) == 0;
    };
  });
  known.add("cap-excluded", [](Rules& farm) { --farm.cap; });
}

/// The first worker settles for the richest strip: of several, the first or else the last.
auto richest_strip_first(bool last_of_equals) {
  return [last_of_equals](Rules& farm) {
    farm.may_be_first = [&farm, last_of_equals](const Claim& claim) {
      return std::none_of(farm.claims.begin(), farm.claims.end(), [&](const Claim& rival) {
        if (rival.harvest.earnings != claim.harvest.earnings)
          return rival.harvest.earnings > claim.harvest.earnings;
        return last_of_equals ? rival.start > claim.start : rival.start < claim.start;
      });
    };
  };
}

void strip_mistakes(Mistakes<Rules>& known) {
  known.add("best-strip-first", richest_strip_first(false));
  known.add("best-strip-first", richest_strip_first(true));
  known.add("different-rows-only",
            [](Rules& farm) { farm.may_share_row = [](int) { return false; }; });
  known.add("gap-required", [](Rules& farm) {
    farm.may_share_row = [&](int apart) { return apart > farm.input.width; };
  });
  known.add("strips-overlap", [](Rules& farm) {
    farm.may_share_row = [&](int apart) { return apart >= farm.input.width - 1; };
  });
  known.add("strips-overlap",
            [](Rules& farm) { farm.may_share_row = [](int apart) { return apart > 0; }; });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  strip_mistakes(known);
  harvest_mistakes(known);
  known.add("best-kept", [](Rules& farm) {
    farm.answer = [&] { return farm.run.greatest_so_far(farm.earnings()); };
  });
}

}  // namespace gridwalk::honey
