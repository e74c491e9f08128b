#include "classroom/rules.hpp"

namespace gridwalk::classroom {
namespace {

constexpr Position kOrigin{1, 1};
constexpr Role kTaken = Role::actor;
constexpr Role kLiked = Role::item;
constexpr Role kRival = Role::frontier;

std::string name_of(Position at) { return to_string(at + kOrigin); }

Text reason_for(const Rules& game, const Chosen<Position>& choice) {
  if (choice.rank <= std::ssize(game.best_seat.criteria)) return choice.reason;
  // The rivals are in reading order.
  return (choice.rivals.front().row == choice.best.row ? smaller_column() : smaller_row()).words;
}

Text describe_choice(const Rules& game, const Chosen<Position>& choice) {
  const auto& [number, liked] = game.student();
  const Text who = Text{"Student {}, who likes {}, {}, {} and {}, ",
                        "{}번 학생(좋아하는 학생: {}, {}, {}, {})은 "}
                       .with(number, liked[0], liked[1], liked[2], liked[3]);
  if (game.seats[choice.best] != number) {
    return who + Text{"does not get {}, although it is the best seat.",
                      "가장 좋은 자리인 {} 칸에 앉지 못합니다."}
                     .with(name_of(choice.best));
  }
  Text text = who + Text{"takes {}, with {} liked and {} free beside it: chosen for {}.",
                         "{} 칸에 앉습니다. 주변에 좋아하는 학생 {}명, 빈자리 {}개입니다({})."}
                        .with(name_of(choice.best), game.liked_around(choice.best),
                              game.free_around(choice.best), reason_for(game, choice));
  if (std::ssize(game.seats_to_try()) == game.before.count(kFree)) return text;
  return text +
         Text{" Yet some free seats were never tried.", " 그런데 살펴보지 않은 빈자리가 있습니다."};
}

Text describe_points(const Rules& game) {
  for (const Position at : game.seats.positions()) {
    if (game.seats[at] == kFree) continue;
    const int liked = liked_beside(game.seats, at, game.student_on(at));
    if (game.points[at] == kPoints[liked]) continue;
    return Text{"Student {0} likes {1} of the neighbours and scores {2}, not {3}.",
                "{0}번 학생은 주변에 좋아하는 학생이 {1}명인데 {3}점 대신 {2}점을 받습니다."}
        .with(game.seats[at], liked, game.points[at], kPoints[liked]);
  }
  return Text{
      "With the seating over, 0 to 4 liked neighbours score 0, 1, 10, 100 or 1000: {} in all.",
      "자리를 다 정한 뒤, 주변의 좋아하는 학생 0~4명에 0, 1, 10, 100, 1000점을 줍니다. 합은 {}입니다."}
      .with(game.total());
}

template <class Draw>
Panel room_panel(const Text& title, const Rules& game, Draw draw) {
  Panel panel = board_panel(title, game.seats, draw);
  panel.origin = kOrigin;
  if (game.choice) panel.focus = game.choice->best;
  return panel;
}

/// `active` is the student who is sitting down, if any.
Panel seats_panel(const Rules& game, const Student& active) {
  return room_panel({"Seats", "자리"}, game, [&](Position at) {
    const int number = game.seats[at];
    if (number == kFree) return Cell{};
    if (number == active.number) return number_cell(number, kTaken);
    return number_cell(number, active.likes(number) ? kLiked : Role::plain);
  });
}

Panel merits_panel(const Rules& game, const Chosen<Position>& choice) {
  Panel panel =
      room_panel({"Liked/free neighbours", "주변의 좋아하는 학생/빈자리"}, game, [&](Position at) {
        if (game.before[at] != kFree) return Cell{};
        return Cell{.label = fmt::format("{}/{}", game.liked_around(at), game.free_around(at))};
      });
  if (choice.rank > 1) {
    for (const Position at : choice.rivals) panel.cells[at].role = kRival;
  }
  panel.cells[choice.best].role = kTaken;
  return panel;
}

}  // namespace

Frame Rules::draw_seating() const {
  Frame frame{.caption = Text{"All {} seats are free.", "{}개의 자리가 모두 비어 있습니다."}.with(
                  input.students.size())};
  frame.panels.push_back(seats_panel(*this, choice ? student() : Student{}));
  if (choice) {
    frame.caption = describe_choice(*this, *choice);
    frame.panels.push_back(merits_panel(*this, *choice));
  }
  frame.legend.push_back({Cell{kTaken, "n"}, {"chosen", "고른 자리"}});
  frame.legend.push_back({Cell{kLiked, "n"}, {"liked", "좋아하는 학생"}});
  frame.legend.push_back({Cell{kRival, "n"}, {"lost the tie", "동률에서 밀린 자리"}});
  return frame;
}

Frame Rules::draw_points() const {
  Frame frame{.caption = describe_points(*this)};
  frame.panels.push_back(seats_panel(*this, {}));
  frame.panels.push_back(room_panel({"Points", "만족도"}, *this, [&](Position at) {
    return number_cell(points[at], points[at] > 0 ? Role::counted : Role::plain);
  }));
  frame.legend.push_back({Cell{Role::counted, "n"}, {"scores", "점수를 얻은 자리"}});
  return frame;
}

Board Rules::board() const {
  if (seated == 0) return {.cells = Board::Cells::from(seats), .is_symmetric = true};
  return {.cells = Board::Cells::from(seats),
          .phase = 1,
          .step_name =
              Text{"the seating of student {}", "{}번 학생의 자리 배정"}.with(student().number),
          .is_symmetric = true};
}

}  // namespace gridwalk::classroom
