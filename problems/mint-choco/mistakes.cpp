#include "mint-choco/rules.hpp"

namespace gridwalk::mint_choco {
namespace {

/// Each digit of `order` is a taste, as its bits.
void order_by_taste(Rules& game, std::string_view order) {
  game.acting_order.criteria.front() = {
      {"the earlier taste", "음식 순서가 앞섬"}, [&game, order](Position at) {
        return static_cast<int>(order.find(static_cast<char>('0' + game.noon_taste[at])));
      }};
}

void let_equal_be_strong(Rules& game) {
  game.is_strong = [](int energy, int resistance) { return energy >= resistance; };
}

void leader_mistakes(Mistakes<Rules>& known) {
  known.add("leaders-not-listed", [](Rules& game) { game.enlist = [](Position) {}; });
  // T C M CM TM TC TCM, and then by the value of the bits, with T as the lowest or the highest.
  for (const char* order : {"1246537", "1234567", "4261537"})
    known.add("order-by-taste", [order](Rules& game) { order_by_taste(game, order); });
  known.add("direction-too-late",
            [](Rules& game) { game.aim = [](int old_faith) { return way_of(old_faith - 1); }; });
  known.add("direction-too-late", [](Rules& game) { game.aim = [](int) { return way_of(1); }; });
}

void skip_mistakes(Mistakes<Rules>& known) {
  known.add("converted-acts", [](Rules& game) { game.mark = [](const Conversion&) {}; });
  for (const bool strong : {true, false}) {
    known.add("converted-acts", [strong](Rules& game) {
      game.mark = [&game, strong](const Conversion& one) {
        if (one.strong == strong) game.converted[one.at] = 1;
      };
    });
  }
  known.add("skip-lasts", [](Rules& game) { game.forget_conversions = [] {}; });
  known.add("passed-is-skipped",
            [](Rules& game) { game.pass_over = [&](Position at) { game.converted[at] = 1; }; });
}

void energy_mistakes(Mistakes<Rules>& known) {
  known.add("equal-is-strong", &let_equal_be_strong);
  // That leaves an energy of -1, which a test for 0 lets through.
  known.add("equal-is-strong", &let_equal_be_strong,
            [](Rules& game) { game.goes_on = [&] { return game.campaign.energy != 0; }; });
  known.add("no-energy-left", [](Rules& game) {
    game.goes_on = [&] {
      return game.campaign.conversions.empty() || game.campaign.conversions.back().strong;
    };
  });
  known.add("no-energy-left", [](Rules& game) { game.goes_on = [] { return true; }; });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  leader_mistakes(known);
  skip_mistakes(known);
  energy_mistakes(known);
}

}  // namespace gridwalk::mint_choco
