// Programs spell out each turn by hand, so a mistake has a form for each turn that it may lie in.
#include <bit>

#include "cubing/rules.hpp"

namespace gridwalk::cubing {
namespace {

/// Some words of kTurnNames.
using Turns = std::string_view;

bool is_among(Turn turn, Turns turns) { return turns.find(turn.name()) != Turns::npos; }
Turn undone(Turn turn) { return {turn.face, !turn.clockwise}; }

/// Each face's two turns, and each turn alone.
std::vector<Turns> single_branches() {
  std::vector<Turns> branches;
  for (const Face face : {front, back, left, right, down, up}) {
    const Turns both = kTurnNames.substr(6 * face, 5);
    branches.insert(branches.end(), {both, both.substr(0, 2), both.substr(3)});
  }
  return branches;
}

void blame(Rules& game, Turns turns) {
  if (turns != kTurnNames)
    game.run.explain(Text{"This happens in {}.", "해당하는 회전: {}."}.with(turns));
}

/// For each face, bit k stands for the strip that crosses between its neighbours k and k + 1.
using Crossings = std::array<unsigned, 6>;

auto reversing(Crossings clockwise, Crossings counterclockwise) {
  const auto arrives_reversed = [=](Turn turn, int side) {
    const unsigned crossings = (turn.clockwise ? clockwise : counterclockwise)[turn.face];
    return (crossings >> (turn.clockwise ? (side + 3) % 4 : side) & 1) != 0;
  };
  return [=](Rules& game) {
    game.move_strips = [=, &game, move = game.move_strips](Turn turn) {
      move(turn);
      for (int side = 0; side < 4; ++side) {
        const Strip& strip = kStripsAround[turn.face][side];
        if (arrives_reversed(turn, side)) std::swap(game.cube[strip[0]], game.cube[strip[2]]);
      }
    };
    std::string places;
    for (const Position at : Positions(12, 4)) {
      const Turn turn = Turn::numbered(at.row);
      if (!arrives_reversed(turn, at.col)) continue;
      places += fmt::format("{}{} ({})", places.empty() ? "" : ", ", turn.name(),
                            kFaceLetters[kAround[turn.face][at.col]]);
    }
    game.run.explain(Text{"The turn, and the face that receives the strip: {}.",
                          "해당하는 회전과 그 줄을 받는 면: {}."}
                         .with(places));
  };
}

void add_reversed_strips(Mistakes<Rules>& known) {
  const auto add = [&](Crossings clockwise, Crossings counterclockwise) {
    known.add("strip-reversed", reversing(clockwise, counterclockwise));
  };
  // Index i copied to index i. With the side faces stored in a row, that spoils F, B, L and R, of
  // which a program may have mended two. The last is the same in the net of rules.hpp.
  for (const Crossings both :
       {Crossings{0, 0, 0b1010, 0b0101, 0b1001, 0b1001}, Crossings{0, 0, 0b1010, 0b0101},
        Crossings{0, 0, 0, 0, 0b1001, 0b1001}, Crossings{0b1010, 0b0101, 0b0110, 0b1001}})
    add(both, both);
  for (const Face face : kFaces) {
    for (unsigned bits = 1; bits < 16; ++bits) {
      Crossings some{};
      Crossings others{};
      some[face] = bits;
      others[face] = bits ^ 0b1111;
      add(some, {});
      add({}, some);
      add(some, some);
      // One direction played as three turns of the other.
      if (std::popcount(bits) % 2 == 1) add(some, others);
    }
  }
}

auto overwriting(Turns turns, int side) {
  return [=](Rules& game) {
    blame(game, turns);
    game.move_strips = [=, &game, move = game.move_strips](Turn turn) {
      move(turn);
      if (!is_among(turn, turns)) return;
      const Ring& ring = kStripsAround[turn.face];
      const Strip& overwritten = ring[(side + (turn.clockwise ? 3 : 1)) % 4];
      for (int i = 0; i < 3; ++i) game.cube[ring[side][i]] = game.cube[overwritten[i]];
    };
  };
}

enum class Motion : std::uint8_t { right, backwards, none };

auto moving(Turns turns, Motion face, Motion strips) {
  const auto spoil = [=](Step<void(Turn)>& step, Motion motion) {
    step = [=, move = step](Turn turn) {
      if (motion == Motion::right || !is_among(turn, turns)) return move(turn);
      if (motion == Motion::backwards) move(undone(turn));
    };
  };
  return [=](Rules& game) {
    blame(game, turns);
    spoil(game.spin_face, face);
    spoil(game.move_strips, strips);
  };
}

void add_wrong_motions(Mistakes<Rules>& known) {
  constexpr Turns kCounterclockwise = "U- D- F- B- L- R-";
  std::vector<Turns> scopes = single_branches();
  scopes.insert(scopes.end(), {kTurnNames, kCounterclockwise, "U+ D+ F+ B+ L+ R+", "D+ D- B+ B-",
                               kTurnNames.substr(6)});
  for (const Turns turns : scopes) {
    known.add("face-not-turned", moving(turns, Motion::none, Motion::right));
    known.add("face-backwards", moving(turns, Motion::backwards, Motion::right));
    known.add("strips-backwards", moving(turns, Motion::right, Motion::backwards));
  }
  for (const Turns turns : {"D+ D- B+ B-", "D+ D-", "B+ B-", "L+ L-", "R+ R-", "D+ D- B+ B- L+ L-",
                            "D+ D- B+ B- R+ R-"})
    known.add("seen-through-cube", moving(turns, Motion::backwards, Motion::backwards));
  for (int number = 0; number < 12; ++number) {
    known.add("turn-backwards",
              moving(Turn::numbered(number).name(), Motion::backwards, Motion::backwards));
  }
  for (const Turns turns : {kTurnNames, kCounterclockwise, Turns("U+ U-"), Turns("F+ F-")})
    known.add("turn-backwards", moving(turns, Motion::backwards, Motion::backwards));
}

struct LastCube {
  Cube cube = kSolved;
};

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  add_reversed_strips(known);
  add_wrong_motions(known);
  for (const Turns turns : single_branches()) {
    for (int side = 0; side < 4; ++side) known.add("strip-overwritten", overwriting(turns, side));
  }
  known.add("cube-not-reset", [](Rules& game) {
    game.cube = game.run.leftover<LastCube>().cube;
    game.up_sticker = [&game, sticker = game.up_sticker](int row, int col) {
      game.run.leftover<LastCube>().cube = game.cube;
      return sticker(row, col);
    };
  });
  // The seven other ways to lay a square down.
  for (int way = 1; way < 8; ++way) {
    known.add("top-misprinted", [way](Rules& game) {
      game.up_sticker = [way, sticker = game.up_sticker](int row, int col) {
        if ((way & 4) != 0) std::swap(row, col);
        return sticker((way & 1) != 0 ? 2 - row : row, (way & 2) != 0 ? 2 - col : col);
      };
    });
  }
  for (const std::string_view colours : {"wyrobg", "wyorgb", "ywrogb", "wyorbg"})
    known.add("colours-swapped", [colours](Rules& game) { game.cube = painted(colours); });
}

}  // namespace gridwalk::cubing
