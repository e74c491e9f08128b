#include <bit>

#include "lunch-stairs/rules.hpp"

namespace gridwalk::lunch_stairs {
namespace {

/// The size of one staircase's group runs up to N, less `short_by`.
auto group_bounded_by_side(int stairs, int short_by) {
  return [=](Rules& floor) {
    floor.may_try = [=, &floor](Split split) {
      const auto group = static_cast<unsigned>(stairs == 1 ? split : floor.everyone - split);
      return std::popcount(group) <= floor.input.room.rows() - short_by;
    };
  };
}

/// `on_tie` is the staircase of someone for whom they are alike.
auto each_alone(bool minds_length, int on_tie) {
  return [=](Rules& floor) {
    Split only = 0;
    for (int person = 0; person < std::ssize(floor.people); ++person) {
      const auto minutes = [&](int stairs) {
        return manhattan(floor.people[person], floor.entrances[stairs]) +
               (minds_length ? floor.length_of(stairs) : 0);
      };
      if (minutes(1) < minutes(0) + on_tie) only |= 1 << person;
    }
    floor.may_try = [only](Split split) { return split == only; };
  };
}

auto skips_splits(bool all_on_first, bool all_on_second, int infinity) {
  return [=](Rules& floor) {
    floor.earliest = infinity;
    floor.may_try = [=, &floor](Split split) {
      return !(all_on_first && split == 0) && !(all_on_second && split == floor.everyone);
    };
  };
}

void choosing_mistakes(Mistakes<Rules>& known) {
  for (const int stairs : {0, 1}) {
    for (const int short_by : {0, 1})
      known.add("group-bounded-by-n", group_bounded_by_side(stairs, short_by));
  }
  for (const bool minds_length : {true, false}) {
    for (const int on_tie : {0, 1})
      known.add("each-takes-the-quickest", each_alone(minds_length, on_tie));
  }
  for (const int infinity : {INT32_MAX, 1'000'000'000, 987'654'321})
    known.add("both-always-used", skips_splits(true, true, infinity));
  known.add("both-always-used", skips_splits(true, false, INT32_MAX));
  known.add("both-always-used", skips_splits(false, true, INT32_MAX));
}

/// Whoever arrives to find three people at the entrance is lost. With a `lag` of 1, those who step
/// on in that minute are still there.
auto line_of_three(int lag) {
  return [lag](Rules& floor) {
    floor.joins = [lag](const Trip& trip, const Trip& ahead) {
      return ahead.steps_on + lag <= trip.arrives;
    };
  };
}

void stays_unsorted(Rules& floor) {
  floor.line_up = [](Trips&) {};
}

/// The same as the latest, as long as people step on in the order of the line.
void ends_with_last_in_line(Rules& floor) {
  floor.finish_of = [](const Trips& line, int) { return line.empty() ? 0 : line.back().is_down; };
}

/// With a `least_wait` of 0, someone who is ready just as a place comes free has waited too.
auto adds_minute_after_wait(int least_wait) {
  return [least_wait](Rules& floor) {
    floor.place_free_at = [&floor, least_wait](const Trip& trip) {
      return trip.is_down + (trip.has_place - floor.ready_at(trip) >= least_wait ? 1 : 0);
    };
  };
}

void queueing_mistakes(Mistakes<Rules>& known) {
  for (const int least_wait : {1, 0}) {
    known.add("minute-added-again", adds_minute_after_wait(least_wait));
    known.add("minute-added-again", adds_minute_after_wait(least_wait), ends_with_last_in_line);
  }
  for (const int lag : {0, 1}) known.add("only-three-wait", line_of_three(lag));
  known.add("steps-on-at-once",
            [](Rules& floor) { floor.ready_at = [](const Trip& trip) { return trip.arrives; }; });
  known.add("place-freed-late", [](Rules& floor) {
    floor.place_free_at = [](const Trip& trip) { return trip.is_down + 1; };
  });
  known.add("no-limit-on-stairs", [](Rules& floor) { floor.places = INT32_MAX; });
  known.add("arrivals-unsorted", stays_unsorted);
  known.add("arrivals-unsorted", stays_unsorted, ends_with_last_in_line);
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  for (const int entrance_minute : {0, 1}) {
    known.add("unused-stairs-counted", [entrance_minute](Rules& floor) {
      floor.finish_of = [=, &floor, usual = floor.finish_of](const Trips& line, int stairs) {
        return line.empty() ? entrance_minute + floor.length_of(stairs) : usual(line, stairs);
      };
    });
  }
  choosing_mistakes(known);
  queueing_mistakes(known);
  known.add("best-kept", [](Rules& floor) {
    floor.answer = [&] { return floor.run.least_so_far(floor.earliest); };
  });
}

}  // namespace gridwalk::lunch_stairs
