#include "hiking-trail/rules.hpp"

namespace gridwalk::hiking_trail {
namespace {

/// What a program that does not undo its steps finds depends on the order of its directions.
constexpr std::array kUsualOrders{"UDLR", "URDL", "RDLU", "DURL", "RLDU", "LRUD"};

auto looking(std::string_view letters) {
  return [letters](Rules& hike) { hike.order = in_order(letters); };
}

void leaves_holes(Rules& hike) {
  hike.fill_in = [](Foothold) {};
}
void leaves_marks(Rules& hike) {
  hike.unmark = [](Position) {};
}

/// Without a list of peaks, one that has been dug is passed over.
void scans_for_peaks(Rules& hike) {
  hike.search_from = [&hike, search = hike.search_from](Position peak) {
    if (hike.heights[peak] == hike.input.top()) search(peak);
  };
}

void clears_marks_for_each_peak(Rules& hike) {
  hike.search_from = [&hike, search = hike.search_from](Position peak) {
    hike.marks = {};
    search(peak);
  };
}

void digging_mistakes(Mistakes<Rules>& known) {
  known.add("always-full-depth", [](Rules& hike) {
    hike.dug_height = [&](int, int found) { return found - hike.depth; };
  });
  known.add("no-dig-below-one",
            [](Rules& hike) { hike.may_dig_to = [](int height) { return height >= 1; }; });
  known.add("digs-too-deep", [](Rules& hike) { ++hike.depth; });
  known.add("digs-too-little", [](Rules& hike) { --hike.depth; });
  for (const char* letters : kUsualOrders) {
    known.add("height-not-restored", looking(letters), leaves_holes);
    known.add("height-not-restored", looking(letters), leaves_holes, scans_for_peaks);
  }
}

/// Each cell is entered once, by the first trail that gets there.
void spread_from(Rules& hike, Trail start) {
  hike.marks = {};
  hike.mark(start.back().at) = true;
  std::vector<Trail> queue{std::move(start)};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Direction way : hike.order) {
      const std::optional<Foothold> next = hike.next_foothold(queue[head], way);
      if (!next) continue;
      hike.mark(next->at) = true;
      Trail longer = queue[head];
      longer.push_back(*next);
      queue.push_back(std::move(longer));
    }
  }
  hike.weigh(queue.back());
}

void spreads_and_digs(Rules& hike) {
  hike.search_from = [&](Position peak) { spread_from(hike, {hike.start_on(peak)}); };
}

void digs_then_spreads(Rules& hike) {
  hike.may_dig_to = [](int) { return false; };
  hike.search_from = [&](Position peak) {
    spread_from(hike, {hike.start_on(peak)});
    for (const Position dug : hike.input.heights.positions()) {
      const int found = hike.heights[dug];
      for (int cut = 1; cut <= hike.depth; ++cut) {
        const std::size_t before = hike.best.size();
        hike.heights[dug] = found - cut;
        spread_from(hike, {hike.start_on(peak)});
        for (Foothold& foot : hike.best) {
          if (hike.best.size() > before && foot.at == dug) foot.found = found;
        }
      }
      hike.heights[dug] = found;
    }
  };
}

void marking_mistakes(Mistakes<Rules>& known) {
  known.add("trail-not-marked", [](Rules& hike) {
    hike.is_taken = [&](const Trail& trail, Position) {
      // If heights are not restored either, it digs itself ever deeper.
      if (std::ssize(trail) > std::ssize(hike.heights.cells()) + kHighest) hike.run.abandon();
      return false;
    };
  });
  known.add("start-not-marked", [](Rules& hike) {
    hike.is_taken = [&](const Trail& trail, Position at) {
      return hike.mark(at) && at != trail.front().at;
    };
  });
  for (const char* letters : kUsualOrders) {
    known.add("mark-not-cleared", looking(letters), leaves_marks, clears_marks_for_each_peak);
    known.add("mark-not-cleared", looking(letters), leaves_marks);
    known.add("breadth-first", looking(letters), spreads_and_digs);
  }
  known.add("breadth-first", digs_then_spreads);
}

/// A program's globals.
struct Kept {
  Heights heights;
  std::vector<Position> peaks;
  int top = 0;
};

/// A smaller map is read into the corner of the array, and the rest of it stays.
void keeps_array(Rules& hike) {
  Heights& array = hike.run.leftover<Kept>().heights;
  if (array.rows() <= hike.heights.rows()) array = hike.heights;
  for (const Position at : hike.heights.positions()) array[at] = hike.heights[at];
  hike.heights = array;
}

void start_from_kept_peaks(Rules& hike) {
  std::vector<Position>& kept = hike.run.leftover<Kept>().peaks;
  for (const Position peak : hike.peaks) {
    if (std::count(kept.begin(), kept.end(), peak) == 0) kept.push_back(peak);
  }
  hike.peaks = kept;
  for (const Position peak : kept) {
    if (!hike.heights.contains(peak)) hike.run.out_of_range();
  }
}

void keeps_top(Rules& hike) {
  int& top = hike.run.leftover<Kept>().top;
  top = std::max(top, hike.input.top());
  hike.peaks = hike.input.heights.find_all(top);
}

/// The list is emptied only when a height beats the greatest so far.
void keeps_peaks_until_beaten(Rules& hike) {
  Kept& kept = hike.run.leftover<Kept>();
  if (hike.input.top() > kept.top) kept.peaks.clear();
  keeps_top(hike);
  start_from_kept_peaks(hike);
}

void leftover_mistakes(Mistakes<Rules>& known) {
  known.add("peaks-kept", keeps_array, start_from_kept_peaks);
  known.add("peaks-kept", start_from_kept_peaks);
  known.add("top-kept", keeps_top);
  known.add("top-kept", keeps_top, [](Rules& hike) {
    hike.answer = [&] { return std::max(1, static_cast<int>(hike.best.size())); };
  });
  known.add("top-kept", keeps_array, keeps_peaks_until_beaten);
  known.add("top-kept", keeps_peaks_until_beaten);
  known.add("best-kept", [](Rules& hike) {
    hike.answer = [&] { return hike.run.greatest_so_far(static_cast<int>(hike.best.size())); };
  });
}

}  // namespace

void mistakes(Mistakes<Rules>& known) {
  digging_mistakes(known);
  marking_mistakes(known);
  known.add("one-peak-only", [](Rules& hike) { hike.peaks = {hike.input.peaks().front()}; });
  known.add("one-peak-only", [](Rules& hike) { hike.peaks = {hike.input.peaks().back()}; });
  leftover_mistakes(known);
}

}  // namespace gridwalk::hiking_trail
