#include "royal-knights/rules.hpp"

namespace gridwalk::royal_knights {
namespace {

void read_knight(Reader& in, Input& input) {
  const int side = input.ground.rows();
  const auto number = std::ssize(input.knights) + 1;
  in.line("r c h w k", "knight|기사", number);
  const Position corner = in.position(input.ground.positions(), 1);
  const Rectangle area{corner, in.number({"h (height|높이)", {1, side - corner.row}}),
                       in.number({"w (width|너비)", {1, side - corner.col}})};
  const int health = in.number({"k (health|체력)", {1, kMostHealth}, {1, kBillion}});

  for (std::size_t other = 0; other < input.knights.size(); ++other) {
    if (!area.overlaps(input.knights[other].area)) continue;
    in.refuse(in.place(), Text{"knight {}: overlaps knight {}, expected a place of its own",
                               "{}번째 기사: {}번째 기사와 겹칩니다. 기사끼리는 겹칠 수 없습니다"}
                              .with(number, other + 1));
  }
  if (input.count_in(area, kWall) > 0) {
    in.broken_promise(
        in.place(),
        Text{"knight {}: starts on a wall", "{}번째 기사: 처음 위치가 벽과 겹칩니다"}.with(number));
  }
  input.knights.push_back({area, health});
}

}  // namespace

Input read(Reader& in) {
  constexpr Field kSide{"L (side|한 변)", {kShortestSide, kLongestSide}, {1, 2000}};
  constexpr Field kKnights{"N (knights|기사 수)", {1, kMostKnights}, {1, 2000}};
  constexpr Field kOrders{"Q (orders|명령 수)", {1, kMostOrders}, {0, 1'000'000}};
  in.line("L N Q");
  const int side = in.number(kSide.drawn_up_to(50));
  const int knights = in.number(kKnights.drawn_up_to(100));
  const int orders = in.number(kOrders.drawn_up_to(500));
  // One order may look at every cell, and at every pair of knights.
  in.limit({"Q x (L^2 + N^2)", {0, kBillion / 5}},
           std::int64_t{orders} * (side * side + knights * knights));

  Input input{in.grid<int>(side, side, {"cell|칸", {kEmpty, kWall}})};
  while (std::ssize(input.knights) < knights) read_knight(in, input);
  for (int number = 1; number <= orders; ++number) {
    in.line("i d", "order|명령", number);
    input.orders.push_back({in.number({"i (knight|기사 번호)", {1, knights}}) - 1,
                            kDirections[in.number({"d (direction|방향)", {0, 3}})]});
  }
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.ground.rows(), std::ssize(input.knights), std::ssize(input.orders));
  out.grid(input.ground);
  for (const Knight& knight : input.knights) {
    const auto [corner, rows, cols] = knight.area;
    out.line(corner.row + 1, corner.col + 1, rows, cols, knight.health);
  }
  for (const Order order : input.orders) out.line(order.knight + 1, index_of(order.direction));
}

}  // namespace gridwalk::royal_knights
