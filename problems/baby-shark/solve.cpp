// Each search spreads a layer at a time and ends at the first layer with prey, whose least index is
// the topmost, leftmost fish. After 35 meals nothing blocks the shark. From then on, the fish that
// are followed by a swim of d or more lie d apart, so long searches are few: O(N^2 log N).
#include "baby-shark/rules.hpp"

namespace gridwalk::baby_shark {
namespace {

class Hunter {
 public:
  explicit Hunter(const Sea& sea)
      : stride_(sea.cols() + 1),
        fish_(static_cast<std::size_t>(sea.rows() + 2) * stride_, kShore),
        last_search_(fish_.size()),
        queue_(fish_.size()) {
    for (int row = 0; row < sea.rows(); ++row)
      std::copy_n(sea.row(row).begin(), sea.cols(), &fish_[(row + 1) * stride_]);
    at_ = static_cast<int>(std::find(fish_.begin(), fish_.end(), kShark) - fish_.begin());
    fish_[at_] = 0;
  }

  /// Eats the next fish. Returns the seconds that this took, or 0 if none can be reached.
  int eat(int size) {
    last_search_[at_] = ++search_;
    queue_[0] = at_;
    for (int seconds = 1, head = 0, tail = 1; head < tail; ++seconds) {
      int prey = kNoPrey;
      for (const int layer_end = tail; head < layer_end; ++head) {
        const int from = queue_[head];
        for (const int to : {from - stride_, from - 1, from + 1, from + stride_}) {
          if (last_search_[to] == search_ || fish_[to] > size) continue;
          last_search_[to] = search_;
          queue_[tail++] = to;
          if (fish_[to] != 0 && fish_[to] < size) prey = std::min(prey, to);
        }
      }
      if (prey == kNoPrey) continue;
      at_ = prey;
      fish_[at_] = 0;
      return seconds;
    }
    return 0;
  }

 private:
  static constexpr std::uint8_t kShore = UINT8_MAX;
  static constexpr int kNoPrey = INT32_MAX;

  int stride_;
  std::vector<std::uint8_t> fish_;  ///< The sea with a shore around it, row by row.
  std::vector<int> last_search_;    ///< The search that last reached a cell; never cleared.
  std::vector<int> queue_;
  int search_ = 0;
  int at_ = 0;
};

std::int64_t hunting_time(const Sea& sea) {
  // At this size it eats every fish. Growing on would let it swim ashore.
  constexpr int kFullGrown = 9;
  Hunter hunter(sea);
  std::int64_t total = 0;
  for (int size = 2;; size = std::min(size + 1, kFullGrown)) {
    for (int meal = 0; meal < size; ++meal) {
      const int seconds = hunter.eat(size);
      if (seconds == 0) return total;
      total += seconds;
    }
  }
}

}  // namespace

void solve(const Input& input, Output& out) { out.line(hunting_time(input.sea)); }

}  // namespace gridwalk::baby_shark
