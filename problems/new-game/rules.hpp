// BOJ 17837: pieces move in turn over a coloured board, each carrying those on top of it.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::new_game {

inline constexpr int kShortestSide = 4;
inline constexpr int kLongestSide = 12;
inline constexpr int kFewestPieces = 4;
inline constexpr int kMostPieces = 10;
inline constexpr int kLastTurn = 1000;
inline constexpr int kEndingHeight = 4;

inline constexpr int kWhite = 0;
inline constexpr int kRed = 1;
inline constexpr int kBlue = 2;
/// The directions with the codes 1 to 4.
inline constexpr std::array kHeadings = in_order("RLUD");

inline int code_of(Direction heading) {
  return static_cast<int>(std::find(kHeadings.begin(), kHeadings.end(), heading) -
                          kHeadings.begin() + 1);
}

struct Piece {
  Position at;
  Direction heading = Direction::east;
};

struct Input {
  Grid<int> colours;
  std::vector<Piece> pieces;
};

Input read(Reader& in);
void write(const Input& input, Output& out);

using Pile = std::vector<int>;  ///< Indices of pieces, from the bottom up.

struct Move {
  int piece = 0;
  Piece before;
  Position target;
  bool reversed = false;
  bool made = false;
  Pile load;  ///< The piece and those on it, as they stood before.
};

struct Rules : RulesFor<Input> {
  std::vector<Piece> pieces = input.pieces;
  Grid<Pile> piles = first_piles();
  int turn = 0;
  int last_turn = kLastTurn;
  Move move;  ///< The latest.

  Clause from_the_middle{run, "a piece carries some and leaves others"};
  Clause boxed_in{run, "a piece has blue on both sides"};
  Clause over_after_reversal{run, "several pieces reverse onto red"};
  Clause onto_a_red_pile{run, "several pieces land on a pile on red"};
  Clause past_four{run, "a pile skips the height of 4"};
  Clause just_in_time{run, "the game ends in turn 1000"};

  Step<bool(int)> takes_its_move = [](int /*piece*/) { return true; };
  /// How many pieces stay behind when this one leaves.
  Step<std::ptrdiff_t(int)> level_of = [this](int piece) {
    const Pile& pile = piles[pieces[piece].at];
    return std::find(pile.begin(), pile.end(), piece) - pile.begin();
  };
  Step<bool(Position)> is_still_blocked = [this](Position behind) { return is_blue(behind); };
  Step<void()> stay = [] {};
  Step<bool()> lands_upside_down = [this] { return input.colours[move.target] == kRed; };
  /// Of the target's pile, once the load is on it.
  Step<void(Pile&)> turn_over = [this](Pile& pile) {
    over_after_reversal.decides(move.load.size() > 1 && move.reversed);
    onto_a_red_pile.decides(move.load.size() > 1 && pile.size() > move.load.size());
    std::reverse(pile.end() - std::ssize(move.load), pile.end());
  };
  Step<void()> note_places = [this] {
    for (const int piece : move.load) pieces[piece].at = move.target;
  };
  Step<bool(const Pile&)> is_high = [this](const Pile& pile) {
    past_four.decides(pile.size() > kEndingHeight);
    return pile.size() >= kEndingHeight;
  };
  Step<bool()> has_ended = [this] { return move.made && is_high(piles[move.target]); };

  Grid<Pile> first_piles() const {
    Grid<Pile> first(input.colours.rows(), input.colours.cols());
    for (int piece = 0; piece < std::ssize(pieces); ++piece)
      first[pieces[piece].at].push_back(piece);
    return first;
  }

  bool is_blue(Position at) const { return !piles.contains(at) || input.colours[at] == kBlue; }

  void carry(Pile& from) {
    from.resize(from.size() - move.load.size());
    from_the_middle.decides(!from.empty() && move.load.size() > 1);
    Pile& onto = piles[move.target];
    onto.insert(onto.end(), move.load.begin(), move.load.end());
    if (lands_upside_down()) turn_over(onto);
    note_places();
    move.made = true;
  }

  void take_move(int index) {
    Piece& piece = pieces[index];
    // The load keeps its storage: a game has up to 10,000 moves.
    move = {.piece = index, .before = piece, .load = std::move(move.load)};
    Pile& pile = piles[piece.at];
    move.load.assign(pile.begin() + level_of(index), pile.end());
    if (!takes_its_move(index)) return;

    move.reversed = is_blue(step(piece.at, piece.heading));
    if (move.reversed) piece.heading = opposite(piece.heading);
    move.target = step(piece.at, piece.heading);
    if (boxed_in.decides(move.reversed && is_still_blocked(move.target))) {
      stay();
    } else {
      carry(pile);
    }
  }

  void report(bool ended) {
    run.board([&] { return board(); });
    run.step([&] { return draw(ended); });
  }

  bool is_last_move() const { return turn == last_turn && move.piece + 1 == std::ssize(pieces); }

  void play() {
    report(false);
    for (turn = 1; turn <= last_turn; ++turn) {
      for (int piece = 0; piece < std::ssize(pieces); ++piece) {
        take_move(piece);
        const bool ended = has_ended();
        just_in_time.decides(ended && turn == kLastTurn);
        if (ended || is_last_move()) run.print(ended ? turn : -1);
        report(ended);
        if (ended) return;
      }
    }
  }

  Frame draw(bool ended) const;
  Board board() const;
};

}  // namespace gridwalk::new_game
