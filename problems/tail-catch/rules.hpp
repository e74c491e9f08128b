// Codetree, tail-catch-play: teams run round their tracks, and turn about when a ball hits them.
#pragma once

#include "problem/contract.hpp"

namespace gridwalk::tail_catch {

inline constexpr int kShortestSide = 3;
inline constexpr int kLongestSide = 20;
inline constexpr int kMostTeams = 5;
inline constexpr int kMostRounds = 1000;
inline constexpr int kSmallestTeam = 3;
inline constexpr int kNothing = 0;
inline constexpr int kHead = 1;
inline constexpr int kMiddle = 2;
inline constexpr int kTail = 3;
inline constexpr int kEmptyTrack = 4;

struct Input {
  Grid<int> map;
  int rounds = 0;
};

struct Team {
  std::vector<Position> track;  ///< From the head to the tail, and on round to the head.
  int size = 0;

  bool fills_track() const { return size == std::ssize(track); }
  Position head() const { return track.front(); }
  Position tail() const { return track[size - 1]; }

  void advance() {
    const Position ahead = track.back();
    track.pop_back();
    track.insert(track.begin(), ahead);
  }
  void turn_about() {
    std::reverse(track.begin(), track.begin() + size);
    std::reverse(track.begin() + size, track.end());
  }
  void draw_on(Grid<int>& map) const {
    for (int i = 0; i < std::ssize(track); ++i) map[track[i]] = i < size ? kMiddle : kEmptyTrack;
    draw_ends_on(map);
  }
  void draw_ends_on(Grid<int>& map) const {
    map[head()] = kHead;
    map[tail()] = kTail;
  }
};

Input read(Reader& in);
void write(const Input& input, Output& out);
/// In the reading order of their heads.
std::vector<Team> teams_on(const Grid<int>& map);
/// The neighbours of a cell that are on a track.
std::vector<Position> links_of(const Grid<int>& map, Position at);

struct Ball {
  Position from;
  Direction way = Direction::east;
};

/// From the left, the bottom, the right or the top: each is the one before, turned to the left.
inline Ball ball_from(int side, int line, int length) {
  const int last = length - 1;
  const std::array<Position, 4> starts{
      {{line, 0}, {last, line}, {last - line, last}, {0, last - line}}};
  return {starts[side], in_order("RULD")[side]};
}

struct Hit {
  Position at;
  int team = 0;
  int place = 0;  ///< The head's is 1.

  std::int64_t points() const { return std::int64_t{place} * place; }
};

enum class Phase : std::uint8_t { start, advance, ball };

struct Rules : RulesFor<Input> {
  const int length = input.map.rows();
  Grid<int> map = input.map;
  std::vector<Team> teams = teams_on(map);
  int round = 0;
  std::int64_t score = 0;

  // What has happened in this round.
  Ball ball;
  std::vector<Position> flight;
  std::vector<Hit> hits;

  Clause follows_tail{run, "a head steps into the cell that its tail leaves"};
  Clause crosses_track{run, "the ball passes over empty track and hits someone"};
  Clause misses{run, "nobody stands on the ball's line"};
  Clause tail_of_ring{run, "the ball hits a tail that touches its head"};
  Clause starts_over{run, "the ball begins a third lap of the board"};

  Step<void(Team&)> advance = [this](Team& team) {
    follows_tail.decides(team.fills_track());
    map[team.head()] = kMiddle;
    map[team.tail()] = kEmptyTrack;
    team.advance();
    team.draw_ends_on(map);
  };
  /// After so many earlier throws.
  Step<Ball(int)> aim = [this](int thrown) {
    starts_over.decides(thrown == 8 * length);
    return ball_from(thrown / length % 4, thrown % length, length);
  };
  Step<bool(Position)> stops_ball = [this](Position at) { return has_person(at); };
  Step<int(const Team&, int)> place_of = [](const Team&, int index) { return index + 1; };
  Step<void(Position)> strike = [this](Position at) {
    for (int number = 0; number < std::ssize(teams); ++number) {
      Team& team = teams[number];
      const auto index = std::find(team.track.begin(), team.track.end(), at) - team.track.begin();
      if (index >= team.size) continue;
      tail_of_ring.decides(team.fills_track() && at == team.tail());
      hits.push_back({at, number, place_of(team, static_cast<int>(index))});
      score += hits.back().points();
      team.turn_about();
      team.draw_ends_on(map);
    }
  };

  bool has_person(Position at) const { return map[at] != kNothing && map[at] != kEmptyTrack; }

  void throw_ball() {
    ball = aim(round - 1);
    flight.clear();
    hits.clear();
    bool over_track = false;
    for (Position at = ball.from; map.contains(at); at = step(at, ball.way)) {
      flight.push_back(at);
      if (has_person(at)) strike(at);
      if (stops_ball(at)) break;
      over_track = over_track || map[at] == kEmptyTrack;
    }
    if (!misses.decides(hits.empty())) crosses_track.decides(over_track);
  }

  void report(Phase phase) {
    run.board([&] { return board(phase); });
    run.step([&] { return draw(phase); });
  }

  void play() {
    report(Phase::start);
    while (round < input.rounds) {
      ++round;
      for (Team& team : teams) advance(team);
      report(Phase::advance);
      throw_ball();
      if (round == input.rounds) run.print(score);
      report(Phase::ball);
    }
  }

  Frame draw(Phase phase) const;
  Board board(Phase phase) const;
};

}  // namespace gridwalk::tail_catch
