#include "render/recording.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "render/drawing.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

using nlohmann::json;

constexpr std::int64_t kMostSteps = 5000;

/// Records runs that share their sprites and texts.
class Recorder {
 public:
  explicit Recorder(Language language) : language_(language), painter_(language) {}

  /// Records from `first` until `last`, or until the page is full. Returns the last step recorded.
  std::int64_t add(const Trace& trace, std::int64_t first, std::int64_t last) {
    std::vector<std::vector<Drawing>> shown(trace.lanes.size());
    json steps = json::array();
    trace.play(first, last, [&](std::int64_t step, const Scene& scene) {
      json lanes = json::array();
      for (std::size_t lane = 0; lane < scene.size(); ++lane)
        lanes.push_back(lane_step(scene[lane], shown[lane]));
      steps.push_back(json::array({legend_number(scene), std::move(lanes)}));
      last = step;
      ++steps_;
      return !is_full();
    });
    json names = json::array();
    for (const Text& lane : trace.lanes) names.push_back(lane.in(language_));
    runs_.push_back({{"caseNumber", trace.case_number},
                     {"title", trace.title.in(language_)},
                     {"lanes", std::move(names)},
                     {"steps", std::move(steps)},
                     {"first", first},
                     {"total", trace.steps - 1},
                     {"opening", std::clamp(trace.opening, first, last)},
                     {"parting", trace.parting ? json(*trace.parting) : json()}});
    return last;
  }

  bool add_whole(const Trace& trace) {
    if (steps_ + trace.steps > kMostSteps + 1) return false;
    if (add(trace, 0, trace.steps - 1) == trace.steps - 1) return true;
    runs_.erase(runs_.size() - 1);
    return false;
  }

  /// By the size of the file, and by the time that drawing it takes.
  bool is_full() const {
    const std::size_t bytes =
        painter_.sprites().bytes() + texts_.bytes() + 18 * placement_numbers_.size() + 6 * toggles_;
    return steps_ > kMostSteps || bytes > 5'000'000 || cells_drawn_ > 12'000'000;
  }

  /// As text that cannot end or upset a script element.
  std::string take() {
    const auto text_of = [](const json& value) {
      return value.dump(-1, ' ', false, json::error_handler_t::replace);
    };
    const json rest{{"texts", texts_.strings()},
                    {"placements", std::move(placements_)},
                    {"legends", legends_},
                    {"runs", std::move(runs_)}};
    // The sprites are our own markup, whose many tags are left short.
    return fmt::format(R"({{"sprites":{},{})",
                       replaced(text_of(painter_.sprites().strings()), "</", "<\\/"),
                       replaced(text_of(rest), "<", "\\u003c").substr(1));
  }

 private:
  std::size_t legend_number(const Scene& scene) {
    std::vector<Key> keys;
    std::vector<int> legend;
    for (const Frame& frame : scene) {
      for (const Key& key : frame.legend) {
        if (std::count(keys.begin(), keys.end(), key) > 0) continue;
        keys.push_back(key);
        legend.push_back(painter_.sample_sprite(key, frame.panels.front()));
        legend.push_back(texts_.add(key.meaning.in(language_)));
      }
    }
    const std::size_t number =
        std::find(legends_.begin(), legends_.end(), legend) - legends_.begin();
    if (number == legends_.size()) legends_.push_back(std::move(legend));
    return number;
  }

  json lane_step(const Frame& frame, std::vector<Drawing>& shown) {
    json readouts = json::array();
    for (const auto& [name, value, differs] : frame.readouts) {
      readouts.push_back(texts_.add(name.in(language_)));
      readouts.push_back(texts_.add(value));
      readouts.push_back(differs ? 1 : 0);
    }
    json panels = json::array();
    shown.resize(std::max(shown.size(), frame.panels.size()));
    for (std::size_t i = 0; i < shown.size(); ++i) {
      Drawing next = i < frame.panels.size() ? painter_.draw(frame.panels[i]) : Drawing{};
      if (i < frame.panels.size()) cells_drawn_ += frame.panels[i].cells.cells().size();
      panels.push_back(difference(shown[i], next));
      shown[i] = std::move(next);
    }
    return json::array(
        {texts_.add(frame.caption.in(language_)), std::move(readouts), std::move(panels)});
  }

  json difference(const Drawing& before, const Drawing& after) {
    std::vector<Placement> toggled;
    std::set_symmetric_difference(before.placements.begin(), before.placements.end(),
                                  after.placements.begin(), after.placements.end(),
                                  std::back_inserter(toggled));
    json row = json::array({after.width, after.height});
    for (const Placement& placement : toggled) {
      const auto [entry, is_new] =
          placement_numbers_.try_emplace(placement, placement_numbers_.size());
      if (is_new)
        placements_.insert(placements_.end(),
                           {placement.layer, placement.x, placement.y, placement.sprite});
      row.push_back(entry->second);
    }
    toggles_ += toggled.size();
    return row;
  }

  Language language_;
  Painter painter_;
  StringTable texts_;
  std::map<Placement, std::size_t> placement_numbers_;
  std::vector<int> placements_;
  std::vector<std::vector<int>> legends_;
  json runs_ = json::array();
  std::int64_t steps_ = 0;
  std::size_t toggles_ = 0;
  std::size_t cells_drawn_ = 0;
};

}  // namespace

Recording record(const Playlist& playlist, Language language) {
  constexpr std::int64_t kLeadIn = 100;
  const Trace& trace = *playlist.trace;
  const std::int64_t end = playlist.last.value_or(trace.steps - 1);
  const std::int64_t opening = std::min(trace.opening, end);
  Recording recording{.first = playlist.first.value_or(
                          end <= kMostSteps ? 0 : std::max<std::int64_t>(0, opening - kLeadIn))};
  Recorder recorder(language);
  while (true) {
    recording.last = recorder.add(trace, recording.first, end);
    if (playlist.first || recording.last >= opening) break;
    // The page filled up before its opening, which has shown how many steps fit.
    const std::int64_t held = recording.last - recording.first;
    recording.first = std::min(opening - std::min(kLeadIn, held / 2), end - held * 3 / 4);
    recorder = Recorder(language);
  }

  for (std::int64_t number = 1; playlist.cases > 1 && number <= playlist.cases; ++number) {
    if (number == trace.case_number) continue;
    const bool has_room = playlist.other_case && recording.left_out.empty() && !recorder.is_full();
    if (!has_room || !recorder.add_whole(playlist.other_case(number)))
      recording.left_out.push_back(number);
  }

  recording.json = recorder.take();
  return recording;
}

}  // namespace gridwalk
