// Only two of the walls are enumerated. With all the viruses as one root, a single depth-first
// search then prices every third wall: it saves its own cell, and each subtree that has no edge to
// anything above it. For E empty cells that is O(E^3), where trying every triple is O(E^4).
#include "laboratory/rules.hpp"

namespace gridwalk::laboratory {
namespace {

/// The empty cells as a graph.
class Outbreak {
 public:
  explicit Outbreak(const Map& map) {
    const std::vector<Position> cells = map.find_all(kEmpty);
    Grid<int> numbers(map.rows(), map.cols());
    for (int cell = 0; cell < std::ssize(cells); ++cell) numbers[cells[cell]] = cell;
    for (const Position at : cells) {
      Node& node = nodes_.emplace_back();
      for (const Direction direction : kDirections) {
        const Position to = step(at, direction);
        if (!map.contains(to)) continue;
        if (map[to] == kEmpty) node.neighbours.push_back(numbers[to]);
        if (map[to] == kVirus) node.touches_virus = true;
      }
      if (node.touches_virus) exposed_.push_back(numbers[at]);
    }
  }

  int cells() const { return static_cast<int>(nodes_.size()); }

  /// With walls on these two cells and on the best third one.
  int fewest_infected(int first, int second) {
    order_.assign(nodes_.size(), kUnvisited);
    order_[first] = order_[second] = kWalled;
    visited_ = most_saved_ = 0;
    for (const int cell : exposed_) {
      if (order_[cell] == kUnvisited) visit(cell);
    }
    return visited_ - most_saved_;
  }

 private:
  struct Node {
    std::vector<int> neighbours;
    bool touches_virus = false;
  };

  static constexpr int kUnvisited = -1;
  static constexpr int kRoot = 0;
  static constexpr int kWalled = INT32_MAX;  ///< Later than any visit, so never a way up.

  /// Returns the earliest visit that the cell's subtree has an edge to.
  int visit(int cell) {
    const int order = order_[cell] = ++visited_;
    int earliest = nodes_[cell].touches_virus ? kRoot : order;
    int saved = 1;
    for (const int next : nodes_[cell].neighbours) {
      if (order_[next] != kUnvisited) {
        earliest = std::min(earliest, order_[next]);
        continue;
      }
      const int visited_before = visited_;
      const int reach = visit(next);
      if (reach >= order) saved += visited_ - visited_before;
      earliest = std::min(earliest, reach);
    }
    most_saved_ = std::max(most_saved_, saved);
    return earliest;
  }

  std::vector<Node> nodes_;
  std::vector<int> exposed_;  ///< The cells that touch a virus.
  std::vector<int> order_;    ///< When each cell was visited, from 1.
  int visited_ = 0;
  int most_saved_ = 0;
};

}  // namespace

void solve(const Input& input, Output& out) {
  Outbreak outbreak(input.map);
  int fewest = outbreak.cells();
  for (int first = 0; first < outbreak.cells() && fewest > 0; ++first) {
    for (int second = first + 1; second < outbreak.cells(); ++second)
      fewest = std::min(fewest, outbreak.fewest_infected(first, second));
  }
  out.line(outbreak.cells() - kNewWalls - fewest);
}

}  // namespace gridwalk::laboratory
