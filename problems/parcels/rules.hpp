// Codetree, delivery-service: parcels drop into a hold, and are pulled out left and right by turns.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::parcels {

inline constexpr int kShortestSide = 2;
inline constexpr int kLongestSide = 50;
inline constexpr int kMostParcels = 100;
inline constexpr int kLargestNumber = 100;

/// A parcel that is yet to be loaded.
struct Delivery {
  int number = 0;
  int height = 0;
  int width = 0;
  int column = 0;  ///< Its leftmost, from 0; the judge's text counts from 1.
};

struct Input {
  int side = 0;
  std::vector<Delivery> deliveries;
};

Input read(Reader& in);
void write(const Input& input, Output& out);
/// Raises the `heights` of a square hold's columns by a delivery, unless it would stick out.
bool pile_up(std::vector<int>& heights, const Delivery& delivery);

struct Parcel {
  int number = 0;
  Rectangle area;  ///< Row 0 is the top of the hold.
};

inline bool share_columns(const Rectangle& a, const Rectangle& b) {
  return a.corner.col <= b.last().col && b.corner.col <= a.last().col;
}

inline bool rests_on(const Rectangle& upper, const Rectangle& lower) {
  return upper.last().row + 1 == lower.corner.row && share_columns(upper, lower);
}

/// Parcels that have come to rest.
struct Pile {
  int floor = 0;                 ///< The row below the hold.
  std::vector<Rectangle> areas;  ///< By their top rows, the lowest first.

  /// The first row that is taken, for one that comes from above them all.
  int ground_under(const Rectangle& area) const {
    const auto below = std::find_if(areas.rbegin(), areas.rend(),
                                    [&](const Rectangle& one) { return share_columns(area, one); });
    return below == areas.rend() ? floor : below->corner.row;
  }

  void add(const Rectangle& area) {
    std::size_t place = areas.size();
    areas.push_back(area);
    for (; place > 0 && areas[place - 1].corner.row < area.corner.row; --place)
      areas[place] = areas[place - 1];
    areas[place] = area;
  }
};

enum class Phase : std::uint8_t { start, load, unload };

struct Rules : RulesFor<Input> {
  std::vector<Parcel> hold;  ///< In the order of loading.
  Direction door = Direction::west;

  Clause juts_out{run, "a parcel is loaded onto a narrower one"};
  Clause partly_blocked{run, "a parcel is in the way of only some rows of another"};
  Clause pulled_from_under{run, "a parcel leaves from under another"};
  Clause falls_elsewhere{run, "a parcel falls in columns that the removed one did not cover"};
  Clause falls_short{run, "a parcel falls less than the height of the removed one"};
  Preference<int> first_out{
      run, "parcel", {{{"the smallest number", "번호가 가장 작은"}, [this](int index) {
                         return hold[index].number;
                       }}}};

  Step<Rectangle(const Delivery&)> landing_of = [this](const Delivery& delivery) {
    const Rectangle above{{-delivery.height, delivery.column}, delivery.height, delivery.width};
    return above.moved(Direction::south, room_below(above));
  };
  /// What rests on a parcel does not hold it back.
  Step<bool(const Rectangle&)> can_leave = [this](const Rectangle& area) {
    const Parcel* blocker = blocker_of(area);
    partly_blocked.decides(blocker != nullptr && blocker->area.rows < area.rows);
    return blocker == nullptr;
  };
  /// From the floor upwards, so that each parcel falls once, onto those that have come to rest.
  Step<void(const Rectangle&)> settle = [this](const Rectangle& gap) {
    Pile pile{input.side};
    for (Parcel* parcel : lowest_first()) {
      Rectangle& area = parcel->area;
      pulled_from_under.decides(rests_on(area, gap));
      const int rows = pile.ground_under(area) - 1 - area.last().row;
      area.corner.row += rows;
      pile.add(area);
      if (rows == 0) continue;
      falls_elsewhere.decides(!share_columns(area, gap));
      falls_short.decides(rows < gap.rows);
    }
  };
  Step<bool()> goes_on = [this] { return !hold.empty(); };

  int room_below(const Rectangle& area) const {
    int ground = input.side;
    for (const Parcel& other : hold) {
      if (other.area.corner.row > area.last().row && share_columns(area, other.area))
        ground = std::min(ground, other.area.corner.row);
    }
    return ground - 1 - area.last().row;
  }

  std::vector<Parcel*> lowest_first() {
    std::vector<Parcel*> order;
    order.reserve(hold.size());
    for (Parcel& parcel : hold) order.push_back(&parcel);
    std::sort(order.begin(), order.end(), [](const Parcel* a, const Parcel* b) {
      return a->area.corner.row > b->area.corner.row;
    });
    return order;
  }

  /// One of the parcels that `area` rests on, or null.
  const Parcel* support_of(const Rectangle& area) const {
    for (const Parcel& other : hold) {
      if (rests_on(area, other.area)) return &other;
    }
    return nullptr;
  }

  /// One of the parcels between `area` and the door, or null.
  const Parcel* blocker_of(const Rectangle& area) const {
    const int first = door == Direction::west ? 0 : area.last().col + 1;
    const int end = door == Direction::west ? area.corner.col : input.side;
    if (first == end) return nullptr;
    const Rectangle way_out{{area.corner.row, first}, area.rows, end - first};
    for (const Parcel& other : hold) {
      if (other.area.overlaps(way_out)) return &other;
    }
    return nullptr;
  }

  /// As indices into `hold`. A parcel nearest the door is always among them.
  std::vector<int> free_parcels() const {
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(hold); ++index) {
      if (can_leave(hold[index].area)) indices.push_back(index);
    }
    return indices;
  }

  void load(const Delivery& delivery) {
    hold.push_back({delivery.number, landing_of(delivery)});
    const Parcel* support = support_of(hold.back().area);
    juts_out.decides(support != nullptr && support->area.cols < delivery.width);
    run.board([&] { return board(Phase::load, delivery.number); });
    run.step([&] { return draw_load(); });
  }

  void unload_one() {
    const Chosen<int> choice = first_out.pick(free_parcels());
    const Parcel leaving = hold[choice.best];
    hold.erase(hold.begin() + choice.best);
    run.print(leaving.number);
    run.step([&] { return draw_removal(leaving, choice); });

    const std::vector<Parcel> before = hold;
    settle(leaving.area);
    // Often nothing falls, so a board between removal and fall could not be told from this one.
    run.board([&] { return board(Phase::unload, leaving.number); });
    run.step([&] { return draw_fall(before, leaving); });
  }

  void play() {
    run.board([&] { return board(Phase::start, 0); });
    run.step([&] { return draw_start(); });
    for (const Delivery& delivery : input.deliveries) load(delivery);
    for (; goes_on(); door = opposite(door)) unload_one();
    run.step([&] { return draw_end(); });
  }

  Frame draw_start() const;
  Frame draw_load() const;
  Frame draw_removal(const Parcel& leaving, const Chosen<int>& choice) const;
  Frame draw_fall(const std::vector<Parcel>& before, const Parcel& gone) const;
  Frame draw_end() const;
  /// `number` is that of the parcel last loaded or removed.
  Board board(Phase phase, int number) const;
};

}  // namespace gridwalk::parcels
