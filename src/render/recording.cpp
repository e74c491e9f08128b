#include "render/recording.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "render/drawing.hpp"
#include "text/strings.hpp"

namespace gridwalk {
namespace {

using nlohmann::json;

class Recorder {
 public:
  explicit Recorder(Language language) : language_(language), painter_(language) {}

  void add(const Scene& scene) {
    json lanes = json::array();
    shown_.resize(scene.size());
    for (std::size_t lane = 0; lane < scene.size(); ++lane)
      lanes.push_back(lane_step(scene[lane], shown_[lane]));
    steps_.push_back(std::move(lanes));
  }

  /// By the size of the file, and by the time that drawing it takes.
  bool is_full() const {
    const std::size_t bytes =
        painter_.sprites().bytes() + texts_.bytes() + 18 * placement_numbers_.size() + 6 * toggles_;
    return bytes > (std::size_t{5} << 20) || cells_drawn_ > 12'000'000;
  }

  json take() {
    return {{"sprites", painter_.sprites().strings()},
            {"texts", texts_.strings()},
            {"placements", std::move(placements_)},
            {"legend", std::move(legend_)},
            {"steps", std::move(steps_)}};
  }

 private:
  json lane_step(const Frame& frame, std::vector<Drawing>& shown) {
    json readouts = json::array();
    for (const auto& [name, value, differs] : frame.readouts) {
      readouts.push_back(texts_.add(name.in(language_)));
      readouts.push_back(texts_.add(value));
    }
    for (const Key& key : frame.legend) {
      if (std::count(keys_.begin(), keys_.end(), key) > 0) continue;
      keys_.push_back(key);
      legend_.push_back(
          json::array({Painter::sample(key, frame.panels.front()), key.meaning.in(language_)}));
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
  std::vector<std::vector<Drawing>> shown_;
  std::map<Placement, std::size_t> placement_numbers_;
  std::vector<int> placements_;
  std::vector<Key> keys_;
  json legend_ = json::array();
  json steps_ = json::array();
  std::size_t toggles_ = 0;
  std::size_t cells_drawn_ = 0;
};

}  // namespace

Recording record(const Trace& trace, std::int64_t first, std::int64_t last, Language language) {
  Recorder recorder(language);
  Recording recording;
  trace.play(first, last, [&](std::int64_t step, const Scene& scene) {
    recorder.add(scene);
    recording.last = step;
    return step < trace.opening || !recorder.is_full();
  });

  json data = recorder.take();
  data["first"] = first;
  data["total"] = trace.steps - 1;
  data["opening"] = std::clamp(trace.opening, first, recording.last);
  data["lanes"] = json::array();
  for (const Text& lane : trace.lanes) data["lanes"].push_back(lane.in(language));
  // Only these two can end or upset a script element.
  recording.json =
      replaced(replaced(data.dump(-1, ' ', false, json::error_handler_t::replace), "</", "<\\/"),
               "<!", "\\u003c!");
  return recording;
}

}  // namespace gridwalk
