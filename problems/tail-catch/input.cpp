#include "tail-catch/rules.hpp"

namespace gridwalk::tail_catch {
namespace {

/// On a full track the tail is beside the head too, so it sets out by the middle member.
Team team_led_by(const Grid<int>& map, Position head) {
  Team team{{head}};
  std::vector<Position> links = links_of(map, head);
  for (Position at = links[map[links[0]] == kMiddle ? 0 : 1]; at != head;) {
    const Position before = team.track.back();
    team.track.push_back(at);
    if (map[at] == kTail && team.size == 0) team.size = static_cast<int>(team.track.size());
    links = links_of(map, at);
    at = links[links[0] == before ? 1 : 0];
  }
  return team;
}

void require_closed_tracks(Reader& in, const Grid<int>& map) {
  for (const Position at : map.positions()) {
    const std::size_t links = links_of(map, at).size();
    if (map[at] == kNothing || links == 2) continue;
    in.refuse(in.place_of(at), Text{"track cells beside {}: found {}, expected 2",
                                    "{}에 이웃한 트랙 칸: {}개인데, 2개여야 합니다"}
                                   .with(to_string(at), links));
  }
}

/// Draws each team afresh, which gives the same map only if every track carries one whole team.
void require_whole_teams(Reader& in, const Grid<int>& map) {
  const auto refuse = [&](Position at) {
    in.refuse(in.place_of(at),
              Text{"the track through {}: expected a 1, one or more 2s and a 3 in a row, and "
                   "otherwise only 4s",
                   "{}을 지나는 트랙: 1, 하나 이상의 2, 3이 차례로 이어지고 나머지는 4여야 합니다"}
                  .with(to_string(at)));
  };
  Grid<int> drawn(map.rows(), map.cols(), kNothing);
  for (const Position head : map.find_all(kHead)) {
    const Team team = team_led_by(map, head);
    if (team.size < kSmallestTeam || drawn[head] != kNothing) refuse(head);
    team.draw_on(drawn);
  }
  for (const Position at : map.positions()) {
    if (drawn[at] != map[at]) refuse(at);
  }
}

}  // namespace

std::vector<Position> links_of(const Grid<int>& map, Position at) {
  std::vector<Position> links;
  for (const Direction way : kDirections) {
    const Position to = step(at, way);
    if (map.contains(to) && map[to] != kNothing) links.push_back(to);
  }
  return links;
}

std::vector<Team> teams_on(const Grid<int>& map) {
  const std::vector<Position> heads = map.find_all(kHead);
  std::vector<Team> teams;
  teams.reserve(heads.size());
  for (const Position head : heads) teams.push_back(team_led_by(map, head));
  return teams;
}

Input read(Reader& in) {
  constexpr Field kSide{"n (side|한 변)", {kShortestSide, kLongestSide}, {2, 1000}};
  constexpr Field kRounds{"k (rounds|라운드 수)", {1, kMostRounds}, {1, 1'000'000}};
  constexpr Field kWork{"n * n * k", {0, kBillion / 2}};
  in.line("n m k");
  const int side = in.number(kSide.drawn_up_to(50));
  const int teams = in.number({"m (teams|팀 수)", {1, kMostTeams}, {0, kBillion}});
  const Place of_teams = in.place();
  Input input{.rounds = in.number(kRounds.drawn_up_to(kMostRounds))};
  in.limit(kWork, std::int64_t{side} * side * input.rounds);

  input.map = in.grid<int>(side, side, {"cell|칸", {kNothing, kEmptyTrack}});
  require_closed_tracks(in, input.map);
  require_whole_teams(in, input.map);
  if (input.map.count(kHead) != teams) {
    in.broken_promise(of_teams, Text{"m is {}, but the number of teams on the map is {}",
                                     "m은 {}인데, 격자에 있는 팀은 {}개입니다"}
                                    .with(teams, input.map.count(kHead)));
  }
  return input;
}

void write(const Input& input, Output& out) {
  out.line(input.map.rows(), input.map.count(kHead), input.rounds);
  out.grid(input.map);
}

}  // namespace gridwalk::tail_catch
