#include "problem/edits.hpp"

namespace gridwalk {

std::vector<Slice> slices_of(int size) {
  // Finer slices wait until the input has shrunk, so that listing the edits stays cheap.
  constexpr std::size_t kEnough = 256;
  std::vector<Slice> slices;
  for (int count = (size + 1) / 2; count > 0 && slices.size() < kEnough;
       count = count == 1 ? 0 : (count + 1) / 2) {
    for (int end = size; end > 0; end -= count) {
      slices.push_back({std::max(0, end - count), std::min(end, count)});
    }
  }
  return slices;
}

std::vector<Cut> cuts_of(int rows, int cols) {
  std::vector<Cut> cuts;
  for (const Slice slice : slices_of(rows > 1 ? rows : 0)) cuts.push_back({true, slice});
  for (const Slice slice : slices_of(cols > 1 ? cols : 0)) cuts.push_back({false, slice});
  std::stable_sort(cuts.begin(), cuts.end(),
                   [](Cut a, Cut b) { return a.slice.count > b.slice.count; });
  return cuts;
}

std::vector<std::pair<Cut, Cut>> square_cuts_of(int side, bool keep_parity) {
  std::vector<std::pair<Cut, Cut>> cuts;
  for (int most = side - 1; most > 0; most /= 2) {
    const int count = keep_parity ? most & ~1 : most;
    const auto starts = {side - count, 0, (side - count) / 2};
    for (const int row : starts) {
      for (const int col : starts) cuts.push_back({{true, {row, count}}, {false, {col, count}}});
    }
  }
  return cuts;
}

void AnyEdits::add_erased(const Edit& edit) { edits_.push_back(edit); }

}  // namespace gridwalk
