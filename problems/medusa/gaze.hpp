#pragma once

#include "problem/contract.hpp"

namespace gridwalk::medusa {

/// What Medusa sees in one direction. A lane is a row or column that runs the way she faces.
/// Shadows never end, so in each lane she sees from the edge of her cone up to some depth.
struct Gaze {
  Position eye;
  Direction facing = Direction::north;
  std::vector<int> depth;  ///< For each lane, how many steps ahead of her the last seen cell is.

  bool is_upright() const { return facing == Direction::north || facing == Direction::south; }
  int lane_of(Position at) const { return is_upright() ? at.col : at.row; }
  int ahead(Position at) const {
    const int offset = is_upright() ? at.row - eye.row : at.col - eye.col;
    return facing == Direction::north || facing == Direction::west ? -offset : offset;
  }
  int aside(Position at) const { return std::abs(lane_of(at) - lane_of(eye)); }

  bool in_cone(Position at) const { return ahead(at) > 0 && aside(at) <= ahead(at); }
  bool sees(Position at) const { return in_cone(at) && ahead(at) <= depth[lane_of(at)]; }
  bool in_shadow(Position at) const { return in_cone(at) && !sees(at); }

  /// A warrior hides the rest of its own lane.
  void block(Position at) {
    if (sees(at)) depth[lane_of(at)] = ahead(at);
  }

  /// Spreads the shadow of each block for which `widens(ahead, aside)` holds away from her own
  /// lane, by one lane for each step behind it.
  void widen_shadows(const Step<bool(int, int)>& widens) {
    const int side = static_cast<int>(depth.size());
    for (const int outwards : {-1, 1}) {
      int shadow = side;
      for (int lane = lane_of(eye) + outwards; lane >= 0 && lane < side; lane += outwards) {
        const int blocked = depth[lane];
        depth[lane] = std::min(blocked, shadow++);
        if (blocked < shadow && widens(blocked, std::abs(lane - lane_of(eye)))) shadow = blocked;
      }
    }
  }
};

}  // namespace gridwalk::medusa
