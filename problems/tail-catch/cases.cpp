// Inputs that attack a solution, and ways to simplify one that has broken it.
#include "tail-catch/rules.hpp"

namespace gridwalk::tail_catch {
namespace {

using Track = std::vector<Position>;

/// Clockwise from the top-left corner.
Track track_round(const Rectangle& area) {
  Track track;
  Position at = area.corner;
  for (const Direction way : in_order("RDLU")) {
    for (; area.contains(step(at, way)); at = step(at, way)) track.push_back(at);
  }
  return track;
}

void paint(Grid<int>& map, const Track& cells, int value) {
  for (const Position at : cells) map[at] = value;
}

/// Lays the cells as track, unless they would leave the map, or touch other track or themselves.
bool lay(Grid<int>& map, const Track& cells) {
  for (const Position at : cells) {
    if (!map.contains(at) || map[at] != kNothing) return false;
  }
  paint(map, cells, kEmptyTrack);
  for (const Position at : cells) {
    if (links_of(map, at).size() == 2) continue;
    paint(map, cells, kNothing);
    return false;
  }
  return true;
}

/// Folds a corner over, or pushes a straight piece aside, if there is room.
void bend(Random& random, Grid<int>& map, Track& track) {
  std::rotate(track.begin(), track.begin() + random.between(0, static_cast<int>(track.size()) - 1),
              track.end());
  const Position before = track[0];
  const Position at = track[1];
  const Position after = track[2];
  const Position aside = step({}, random.direction());
  const Track detour = before - at == at - after ? Track{before + aside, at + aside, after + aside}
                                                 : Track{before + after - at};
  if (std::count(detour.begin(), detour.end(), at) > 0) return;
  map[at] = kNothing;
  if (lay(map, detour)) {
    track.insert(track.erase(track.begin() + 1), detour.begin(), detour.end());
  } else {
    map[at] = kEmptyTrack;
  }
}

void place_team(Random& random, Grid<int>& map, Track track) {
  const int cells = static_cast<int>(track.size());
  std::rotate(track.begin(), track.begin() + random.between(0, cells - 1), track.end());
  if (random.chance(50)) std::reverse(track.begin(), track.end());
  const int size = random.chance(10) ? cells - 1 : random.extreme(kSmallestTeam, cells);
  Team{std::move(track), size}.draw_on(map);
}

Input scattered(Random& random, int side, int teams, int bends, int rounds) {
  Input input{Grid<int>(side, side, kNothing), rounds};
  std::vector<Track> tracks;
  for (int tries = 20 * teams; tries > 0 && std::ssize(tracks) < teams; --tries) {
    const int longest = random.between(2, side);
    Rectangle area{{}, random.between(2, longest), random.between(2, longest)};
    area.corner = {random.extreme(0, side - area.rows), random.extreme(0, side - area.cols)};
    if (lay(input.map, track_round(area))) tracks.push_back(track_round(area));
  }
  for (Track& track : tracks) {
    for (int left = bends; left > 0; --left) bend(random, input.map, track);
    place_team(random, input.map, track);
  }
  return input;
}

Input sized(Random& random, int longest_side, int most_laps) {
  const int side = random.between(kShortestSide, longest_side);
  const int teams = random.between(1, kMostTeams);
  const int bends = random.pick({0, side, 5 * side});
  return scattered(random, side, teams, bends, random.between(1, most_laps * 4 * side));
}

/// Each track is a square inside the one before, and every second fills its track.
Input nested(int side, int teams, int rounds) {
  Input input{Grid<int>(side, side, kNothing), rounds};
  for (int i = 0; i < teams; ++i) {
    const Track track = track_round({{2 * i, 2 * i}, side - 4 * i, side - 4 * i});
    Team{track, i % 2 == 0 ? kSmallestTeam : static_cast<int>(track.size())}.draw_on(input.map);
  }
  return input;
}

/// One team fills a track that winds over the whole map.
Input longest_team(Random& random) {
  Input input = scattered(random, kLongestSide, 1, 4000, kMostRounds);
  Team team = teams_on(input.map).front();
  team.size = static_cast<int>(team.track.size());
  team.draw_on(input.map);
  return input;
}

/// A team of about that size alone on the smallest map, `ahead` cells round from its corner.
Grid<int> smallest_map_for(const Team& team, int ahead) {
  Grid<int> map(kShortestSide, kShortestSide, kNothing);
  Team small{track_round({{}, kShortestSide, kShortestSide})};
  small.size = team.fills_track() ? 8 : std::min(team.size, 7);
  for (; ahead > 0; --ahead) small.advance();
  small.draw_on(map);
  return map;
}

}  // namespace

void families(Families<Input>& suite) {
  suite.edge("hits-the-head", "3 1 1  4 1 2  4 0 3  4 4 4");
  suite.edge("hits-the-tail", "3 1 1  4 3 2  4 0 1  4 4 4");
  suite.edge("hits-nobody", "3 1 1  4 4 4  4 0 3  4 1 2");
  suite.edge("one-cell-to-spare", "3 1 12  1 4 3  2 0 2  2 2 2");
  suite.edge("tail-beside-the-head", "3 1 1  2 3 1  2 0 2  2 2 2");
  suite.edge("full-track", "3 1 12  1 2 2  3 0 2  2 2 2");
  suite.edge("full-track-other-way", "3 1 12  1 3 2  2 0 2  2 2 2");
  suite.edge("two-by-two", "3 1 12  0 0 0  0 1 2  0 4 3");
  suite.edge("full-two-by-two", "3 1 12  2 2 0  3 1 0  0 0 0");
  suite.edge("corners-touch", "4 2 16  1 2 0 0  4 3 0 0  0 0 3 2  0 0 1 2");
  suite.edge("one-behind-another", "5 2 1  1 2 0 1 2  3 2 0 3 2  0 0 0 0 0  0 0 0 0 0  0 0 0 0 0");
  suite.edge("third-lap", "3 1 36  2 1 4  2 0 4  3 4 4");
  suite.edge("track-in-a-track", nested(7, 2, 28));
  suite.edge(
      "winding", [](Random& random) { return scattered(random, 8, 2, 60, 40); }, 6);
  suite.load("five-nested", nested(kLongestSide, kMostTeams, kMostRounds));
  suite.load("longest-team", longest_team);
  suite.random("tiny", [](Random& random) { return sized(random, 4, 1); });
  suite.random("small", [](Random& random) { return sized(random, 7, 3); });
  suite.random("any-size", [](Random& random) { return sized(random, kLongestSide, 3); });
}

void smaller(Edits<Input>& edits) {
  edits.lower(&Input::rounds, 1);
  const std::vector<Team> teams = teams_on(edits.input().map);
  for (int ahead = 0; ahead < 8; ++ahead) {
    edits.add([ahead](Input& input) {
      input.map = smallest_map_for(teams_on(input.map).front(), ahead);
    });
  }
  for (const Team& team : teams)
    edits.add([team](Input& input) { paint(input.map, team.track, kNothing); });
  edits.crop_square(&Input::map);
}

}  // namespace gridwalk::tail_catch
