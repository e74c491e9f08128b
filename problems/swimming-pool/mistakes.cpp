#include "swimming-pool/rules.hpp"

namespace gridwalk::swimming_pool {
namespace {

/// Buys a three-month pass wherever it saves at least `margin` on its own months.
auto buying_at_once(int margin) {
  return [margin](Rules& pool) {
    pool.may_start_quarter = [&pool, margin](int month) {
      return pool.month_by_month(month, month + kQuarter) - pool.input.quarter_price >= margin;
    };
    pool.may_pass_up_quarter = [](int) { return false; };
  };
}

void skips_idle_months(Rules& pool) {
  pool.may_start_quarter = [&pool, otherwise = pool.may_start_quarter](int month) {
    return pool.input.visits[month] > 0 && otherwise(month);
  };
}

void stops_in_october(Rules& pool) {
  pool.may_start_quarter = [otherwise = pool.may_start_quarter](int month) {
    return month + kQuarter <= kMonths && otherwise(month);
  };
}

void quarter_mistakes(Mistakes<Rules>& known) {
  for (const int margin : {1, 0}) {
    known.add("greedy-three-months", buying_at_once(margin));
    known.add("greedy-three-months", buying_at_once(margin), skips_idle_months);
    known.add("greedy-three-months", buying_at_once(margin), stops_in_october);
  }
  known.add("idle-months-dropped", skips_idle_months, [](Rules& pool) {
    pool.after_quarter = [&](int month) {
      for (int busy = 0; busy < kQuarter && month < kMonths; ++month)
        busy += pool.input.visits[month] > 0 ? 1 : 0;
      return month;
    };
  });
  known.add("no-late-start", skips_idle_months, stops_in_october);
  known.add("calendar-quarters", [](Rules& pool) {
    pool.may_start_quarter = [](int month) { return month % kQuarter == 0; };
  });
  for (const int months : {kQuarter - 1, kQuarter + 1}) {
    known.add("three-months-miscounted", [months](Rules& pool) {
      pool.after_quarter = [months](int first) { return first + months; };
      pool.run.explain(Text{"It lasts {} months.", "{}달짜리로 계산합니다."}.with(months));
    });
  }
}

bool is_empty_plan(const Input& input) { return input.visits == decltype(input.visits){}; }

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  quarter_mistakes(known);
  known.add("year-pass-forgotten",
            [](Rules& pool) { pool.takes_year = [](std::int64_t) { return false; }; });
  known.add("empty-plan-repeats", [](Rules& pool) {
    pool.answer = [&](std::int64_t lowest) {
      auto& last = pool.run.leftover<std::int64_t>();
      if (!is_empty_plan(pool.input)) last = lowest;
      return last;
    };
  });
  known.add("empty-plan-pays", [](Rules& pool) {
    pool.answer = [&](std::int64_t lowest) {
      return is_empty_plan(pool.input) ? pool.input.year_price : lowest;
    };
  });
  known.add("best-kept", [](Rules& pool) {
    pool.answer = [&](std::int64_t lowest) { return pool.run.least_so_far(lowest); };
  });
}

}  // namespace gridwalk::swimming_pool
