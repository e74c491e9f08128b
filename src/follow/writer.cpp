#include "follow/writer.hpp"

#include <algorithm>

namespace gridwalk {
namespace {

using Store = ArrayHistory::Store;

/// The store of this step that gave the cell its value. A later `+= 0` tells nothing.
std::optional<Store> telling_store(const ArrayHistory& array, Position index, Moment since,
                                   Moment moment) {
  const std::optional<Store> last = array.last_store(index, moment);
  if (!last || last->moment <= since) return std::nullopt;
  for (Store store = *last;;) {
    const std::optional<Store> before = array.last_store(index, store.moment - 1);
    if (!before || before->value != store.value) return store.change->renewal ? *last : store;
    if (before->moment <= since) return last;
    store = *before;
  }
}

/// Nor does `arr = new`, so a value that came by a renewal is traced to the array it was made in.
std::optional<Store> maker_of(const Store& renewal, Position index, Moment since,
                              const Timeline& timeline) {
  for (const ArrayHistory& other : timeline.histories()) {
    const std::optional<Store> made = telling_store(other, index, since, renewal.moment - 1);
    if (made && !made->change->renewal && made->value == renewal.value) return made;
  }
  return std::nullopt;
}

bool held_it_all(const ArrayHistory& other, const ArrayHistory& array, const Store& renewal) {
  const ArrayChange::Renewal shape = renewal.change->renewal.value_or(ArrayChange::Renewal{});
  for (const Position at : Positions(shape.rows, shape.cols)) {
    if (other.at(at, renewal.moment - 1) != array.at(at, renewal.moment)) return false;
  }
  return true;
}

bool makes_blank_array(const Store& store) {
  return store.change->renewal && store.change->writes.empty();
}

/// What put the value in the cell, behind any number of whole copies such as `new = deepcopy(arr)`
/// and `arr = new`. Nothing if they only carried the cell's old value, or a new array's filling.
std::optional<Store> behind_copies(const ArrayHistory& followed, Store store, Position index,
                                   Moment since, const Timeline& timeline) {
  const std::vector<ArrayHistory>& all = timeline.histories();
  // A blank array is like any other that is blank, and so has no source.
  for (const ArrayHistory* copy = &followed; store.change->renewal && !makes_blank_array(store);) {
    const auto source = std::find_if(all.begin(), all.end(), [&](const ArrayHistory& other) {
      return &other != copy && held_it_all(other, *copy, store);
    });
    if (source == all.end()) break;
    const std::optional<Store> earlier = telling_store(*source, index, since, store.moment - 1);
    if (!earlier && followed.at(index, since) != store.value) break;
    if (!earlier || makes_blank_array(*earlier)) return std::nullopt;
    copy = &*source;
    store = *earlier;
  }
  return store;
}

}  // namespace

Writer writer_of(Position index, const Parting& parting, const ArrayHistory& array,
                 const Timeline& timeline) {
  const Writer nothing{.is_known = !parting.may_yet_be_written};
  const std::optional<Store> last = array.last_store(index, parting.moment);
  // What the array was first made with, no step wrote.
  const bool is_as_made = last && last->value == 0 &&
                          last->moment == array.events().front().moment &&
                          (!parting.board->is_given() || last->change->writes.empty());
  std::optional<Store> store = telling_store(array, index, parting.since, parting.moment);
  if (!store || is_as_made) return nothing;
  if (store->change->renewal) {
    const std::optional<Store> made = maker_of(*store, index, parting.since, timeline);
    store = made ? made : behind_copies(array, *store, index, parting.since, timeline);
  }
  return store ? Writer{store->change->line.has_value(), store->change->line} : nothing;
}

}  // namespace gridwalk
