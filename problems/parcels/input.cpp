#include "parcels/rules.hpp"

namespace gridwalk::parcels {
namespace {

int read_number(Reader& in, const std::vector<Delivery>& earlier) {
  const int number = in.number({"k (number|택배 번호)", {1, kLargestNumber}, {1, 9999}});
  for (const Delivery& other : earlier) {
    if (other.number != number) continue;
    in.broken_promise(in.place(), Text{"k (number): found {} again, expected a new number",
                                       "k (택배 번호): 서로 달라야 하는데 {}이 또 나왔습니다"}
                                      .with(number));
    break;
  }
  return number;
}

}  // namespace

bool pile_up(std::vector<int>& heights, const Delivery& delivery) {
  if (delivery.column + delivery.width > std::ssize(heights)) return false;
  const auto first = heights.begin() + delivery.column;
  const int top = *std::max_element(first, first + delivery.width) + delivery.height;
  if (top > std::ssize(heights)) return false;
  std::fill_n(first, delivery.width, top);
  return true;
}

Input read(Reader& in) {
  in.line("N M");
  Input input{in.number(side_field("N (side|한 변)", {kShortestSide, kLongestSide}, {1, 10'000}))};
  const int count =
      in.number(Field("M (parcels|택배 수)", {1, kMostParcels}, {1, 500}).drawn_up_to(200));

  const Range within{1, input.side};
  std::vector<int> heights(input.side);
  for (int line = 1; line <= count; ++line) {
    in.line("k h w c", "parcel|택배", line);
    const Delivery delivery{
        read_number(in, input.deliveries), in.number({"h (height|세로)", within}),
        in.number({"w (width|가로)", within}), in.number({"c (column|열)", within}) - 1};
    if (!pile_up(heights, delivery)) {
      const Text edge = delivery.column + delivery.width > input.side ? Text{"right", "오른쪽"}
                                                                      : Text{"top", "위쪽"};
      in.refuse(in.place(),
                Text{"parcel number {}: sticks out at the {}, expected it to fit the hold",
                     "{}번 택배: 격자 안에 들어가야 하는데 {}으로 벗어납니다"}
                    .with(delivery.number, edge));
    }
    input.deliveries.push_back(delivery);
  }
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.side, std::ssize(input.deliveries));
  for (const auto& [number, height, width, column] : input.deliveries)
    out.line(number, height, width, column + 1);
}

}  // namespace gridwalk::parcels
