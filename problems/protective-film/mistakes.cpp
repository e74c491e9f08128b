#include "protective-film/rules.hpp"

namespace gridwalk::protective_film {
namespace {

// What a wrong search prints depends on the best count that it starts from, and on its order.
using Habit = void (*)(Rules&);

void as_the_rules_do(Rules&) {}
void starts_from_k(Rules& lab) { lab.fewest = lab.input.needed; }
void starts_from_d(Rules& lab) { lab.fewest = lab.film.rows(); }
void doses_first(Rules& lab) { lab.options = {0, 1, Rules::kNoDose}; }
void tests_at_every_row(Rules& lab) {
  lab.is_tested = [](int) { return true; };
}

bool equals_above(const Film& film, int row, int col) {
  return film[{row, col}] == film[{row - 1, col}];
}

bool passes_after_a_pair(const Film& film, int col, int needed) {
  return longest_run(film, col).count >= std::max(needed, 2);
}

/// The length of a run is looked at only where the next one begins.
bool passes_above_last_row(const Film& film, int col, int needed) {
  for (int row = 1, first = 0; row < film.rows(); ++row) {
    if (equals_above(film, row, col)) continue;
    if (row - std::exchange(first, row) >= needed) return true;
  }
  return false;
}

/// The windows of K rows stop one short.
bool passes_without_last_row(const Film& film, int col, int needed) {
  const Slice longest = longest_run(film, col);
  return longest.count >= needed && longest.first + needed < film.rows();
}

bool passes_by_all_pairs(const Film& film, int col, int needed) {
  int count = 1;
  for (int row = 1; row < film.rows(); ++row) count += equals_above(film, row, col) ? 1 : 0;
  return count >= needed;
}

bool passes_with_one_more(const Film& film, int col, int needed) {
  return longest_run(film, col).count > needed;
}

void testing_mistakes(Mistakes<Rules>& known) {
  const auto add = [&](std::string_view id, bool (*passes)(const Film&, int, int)) {
    const auto test = [passes](Rules& lab) {
      lab.column_passes = [&lab, passes](int col) {
        return passes(lab.film, col, lab.input.needed);
      };
    };
    for (const Habit habit : {starts_from_k, as_the_rules_do, starts_from_d})
      known.add(id, test, habit);
  };
  add("k-one-fails", passes_after_a_pair);
  add("last-run-missed", passes_without_last_row);
  add("last-run-missed", passes_above_last_row);
  add("run-not-restarted", passes_by_all_pairs);
  add("needs-one-more", passes_with_one_more);
}

void never_restores(Rules& lab) {
  lab.restore = [](int) {};
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  known.add("one-kind-for-all", [](Rules& lab) {
    lab.may_dose = [&](Dose next) {
      return lab.doses.empty() || next.kind == lab.doses.back().kind;
    };
  });
  known.add("adjacent-rows-only", [](Rules& lab) {
    lab.may_dose = [&](Dose next) {
      return lab.doses.empty() || next.row == lab.doses.back().row + 1;
    };
  });
  testing_mistakes(known);
  for (const Habit order : {as_the_rules_do, doses_first}) {
    for (const Habit testing : {as_the_rules_do, tests_at_every_row}) {
      for (const Habit start : {as_the_rules_do, starts_from_k})
        known.add("row-not-restored", never_restores, order, testing, start);
    }
  }
  known.add("undosed-not-tested", [](Rules& lab) {
    lab.is_tested = [&](int decided) { return decided == lab.film.rows() && !lab.doses.empty(); };
  });
  known.add("best-kept",
            [](Rules& lab) { lab.answer = [&] { return lab.run.least_so_far(lab.fewest); }; });
}

}  // namespace gridwalk::protective_film
