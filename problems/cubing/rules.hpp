// BOJ 5373: the faces of a Rubik's cube are turned, and its up face is printed.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::cubing {

inline constexpr int kMostTurns = 1000;
inline constexpr std::string_view kFaceLetters = "UDFBLR";
inline constexpr std::string_view kTurnNames = "U+ U- D+ D- F+ F- B+ B- L+ L- R+ R-";

enum Face : std::uint8_t { up, down, front, back, left, right };
inline constexpr std::array kFaces{up, down, front, back, left, right};

struct Turn {
  Face face = up;
  bool clockwise = true;  ///< As seen from outside that face.

  /// By its place in kTurnNames.
  static Turn numbered(int number) { return {kFaces[number / 2], number % 2 == 0}; }
  std::string_view name() const { return kTurnNames.substr(6 * face + (clockwise ? 0 : 3), 2); }
};

struct Input {
  static constexpr CaseList kCases{
      .most = 100, .header_size = 1, .labelled = false, .answer_lines = 3};

  std::vector<Turn> turns;
};

inline Input read(Reader& in) {
  in.line("n");
  const int count =
      in.number(Field("n (turns|회전 수)", {1, kMostTurns}, {0, 10'000'000}).drawn_up_to(10'000));
  Input input;
  for (const int number : in.words(count, "turn|회전", kTurnNames))
    input.turns.push_back(Turn::numbered(number));
  return input;
}

inline void write(const Input& input, Output& out) {
  std::vector<std::string_view> names;
  for (const Turn turn : input.turns) names.push_back(turn.name());
  out.line(std::ssize(names));
  out.list(names);
}

/// Nine stickers a face, in reading order as the face lies in this net:
///
///       B
///     L U R
///       F
///       D
using Cube = std::array<char, 54>;
/// Three stickers along an edge of a face, clockwise on that face.
using Strip = std::array<int, 3>;
/// Four strips that a clockwise turn moves each to the next.
using Ring = std::array<Strip, 4>;

/// The faces around each face, clockwise from its upper edge in the net.
inline constexpr std::array<std::array<Face, 4>, 6> kAround{{{back, right, front, left},
                                                             {front, right, back, left},
                                                             {up, right, down, left},
                                                             {down, right, up, left},
                                                             {back, up, front, down},
                                                             {back, down, front, up}}};

constexpr Ring edges_of(Face face) {
  const int at = 9 * face;
  return {{{at, at + 1, at + 2},
           {at + 2, at + 5, at + 8},
           {at + 8, at + 7, at + 6},
           {at + 6, at + 3, at}}};
}

/// For each face, the edges of its neighbours that touch it.
inline constexpr std::array<Ring, 6> kStripsAround = [] {
  std::array<Ring, 6> strips{};
  for (const Face face : kFaces) {
    for (int side = 0; side < 4; ++side) {
      const Face neighbour = kAround[face][side];
      for (int edge = 0; edge < 4; ++edge) {
        if (kAround[neighbour][edge] == face) strips[face][side] = edges_of(neighbour)[edge];
      }
    }
  }
  return strips;
}();

/// `colours` has a letter for each face.
constexpr Cube painted(std::string_view colours) {
  Cube cube{};
  for (std::size_t at = 0; at < cube.size(); ++at) cube[at] = colours[at / 9];
  return cube;
}
inline constexpr Cube kSolved = painted("wyrogb");

inline void rotate(Cube& cube, const Ring& ring, bool clockwise) {
  const Cube before = cube;
  for (unsigned from = 0; from < 4; ++from) {
    const Strip& to = ring[(from + (clockwise ? 1 : 3)) % 4];
    for (int i = 0; i < 3; ++i) cube[to[i]] = before[ring[from][i]];
  }
}

enum class Phase : std::uint8_t { face, strips };

struct Rules : RulesFor<Input> {
  Cube cube = kSolved;

  Clause backwards{run, "a face turns counter-clockwise"};

  Step<void(Turn)> spin_face = [this](Turn turn) {
    rotate(cube, edges_of(turn.face), turn.clockwise);
  };
  Step<void(Turn)> move_strips = [this](Turn turn) {
    rotate(cube, kStripsAround[turn.face], !backwards.decides(!turn.clockwise));
  };
  /// Row 0 is beside the back face, and column 0 beside the left.
  Step<char(int, int)> up_sticker = [this](int row, int col) { return cube[3 * row + col]; };

  void play() {
    run.step([&] { return draw_start(); });
    for (int index = 0; index < std::ssize(input.turns); ++index) {
      const Cube before = cube;
      spin_face(input.turns[index]);
      run.step([&] { return draw_turn(index, Phase::face, before); });
      move_strips(input.turns[index]);
      run.step([&] { return draw_turn(index, Phase::strips, before); });
    }
    for (int row = 0; row < 3; ++row)
      run.print(std::string{up_sticker(row, 0), up_sticker(row, 1), up_sticker(row, 2)});
    run.step([&] { return draw_answer(); });
  }

  Frame draw_start() const;
  Frame draw_turn(int index, Phase phase, const Cube& before);
  Frame draw_answer() const;
};

}  // namespace gridwalk::cubing
