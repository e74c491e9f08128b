#include "parcels/rules.hpp"

namespace gridwalk::parcels {
namespace {

bool is_vacant(const Rules& game, const Rectangle& area) {
  for (const Parcel& parcel : game.hold) {
    if (parcel.area.overlaps(area)) return false;
  }
  return true;
}

void loading_mistakes(Mistakes<Rules>& known) {
  known.add("height-for-width", [](Input& input, Run& run) {
    std::vector<int> heights(input.side);
    for (Delivery& delivery : input.deliveries) {
      std::swap(delivery.height, delivery.width);
      if (!pile_up(heights, delivery)) run.out_of_range();
    }
  });
  known.add("lowest-gap", [](Rules& game) {
    game.landing_of = [&](const Delivery& delivery) {
      Rectangle area{
          {game.input.side - delivery.height, delivery.column}, delivery.height, delivery.width};
      while (!is_vacant(game, area)) --area.corner.row;
      return area;
    };
  });
  known.add("numbers-up-to-m", [](Input& input, Run& run) {
    for (const Delivery& delivery : input.deliveries) {
      if (delivery.number > std::ssize(input.deliveries)) run.out_of_range();
    }
  });
}

/// The loop takes a parcel from each side, and only then asks whether any is left. `sentinel` is
/// what its search returns from an empty hold.
void unload_in_pairs(Rules& game, std::optional<int> sentinel) {
  game.goes_on = [&game, sentinel] {
    if (!game.hold.empty()) return true;
    if (game.door == Direction::west) return false;
    if (!sentinel) game.run.out_of_range();
    game.run.print(*sentinel);
    return false;
  };
}

void unloading_mistakes(Mistakes<Rules>& known) {
  // Whatever blocks a row stands on something that blocks the rows below, so the top row is clear
  // if any is.
  known.add("one-row-clear", [](Rules& game) {
    game.can_leave = [&](const Rectangle& area) {
      return game.blocker_of({area.corner, 1, area.cols}) == nullptr;
    };
  });
  for (const int sentinel : {-1, 0, kLargestNumber + 1})
    known.add("empty-hold-unloaded", [sentinel](Rules& game) { unload_in_pairs(game, sentinel); });
  known.add("empty-hold-unloaded", [](Rules& game) { unload_in_pairs(game, std::nullopt); });
}

void drop(const Rules& game, Parcel& parcel) {
  parcel.area.corner.row += game.room_below(parcel.area);
}

/// Each parcel gets one chance to fall, those of the least `rank` first.
void fall_once(Rules& game, int (*rank)(const Parcel&)) {
  const Preference<int> order{
      game.run, "fall", {{{}, [&game, rank](int index) { return rank(game.hold[index]); }}}};
  game.settle = [&game, order](const Rectangle&) {
    std::vector<int> indices(game.hold.size());
    std::iota(indices.begin(), indices.end(), 0);
    for (const int index : order.sorted(std::move(indices))) drop(game, game.hold[index]);
  };
}

int number_of(const Parcel& parcel) { return parcel.number; }
int top_row_of(const Parcel& parcel) { return parcel.area.corner.row; }

void falling_mistakes(Mistakes<Rules>& known) {
  for (const auto rank : {number_of, top_row_of})
    known.add("one-pass-fall", [rank](Rules& game) { fall_once(game, rank); });
  known.add("no-chain-fall", [](Rules& game) {
    game.settle = [&](const Rectangle& gap) {
      for (Parcel& parcel : game.hold) {
        if (rests_on(parcel.area, gap)) drop(game, parcel);
      }
    };
  });
  known.add("fall-after-both", [](Rules& game) {
    game.settle = [&game, rightly = game.settle](const Rectangle& gap) {
      if (game.door == Direction::east) rightly(gap);
    };
  });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  unloading_mistakes(known);
  falling_mistakes(known);
  loading_mistakes(known);
}

}  // namespace gridwalk::parcels
