#include "problem/generator.hpp"
#include "problem/replay.hpp"
#include "render/html.hpp"
#include "render/svg.hpp"
#include "render/text_scene.hpp"
#include "support.hpp"
#include "text/unicode.hpp"

namespace gridwalk {
namespace {

FOR_EVERY_PROBLEM(Pictures);

void expect_both_languages(const Text& text) {
  EXPECT_FALSE(text.en.empty() || has_hangul(text.en)) << text.en << " / " << text.ko;
  EXPECT_TRUE(has_hangul(text.ko)) << "no Korean for: " << text.en;
}

void expect_sound(const Frame& frame) {
  expect_both_languages(frame.caption);
  EXPECT_FALSE(contains(frame.caption.en + frame.caption.ko, "\n"));
  for (const Readout& readout : frame.readouts) expect_both_languages(readout.name);
  for (const Key& key : frame.legend) expect_both_languages(key.meaning);
  for (const Panel& panel : frame.panels) {
    expect_both_languages(panel.title);
    for (const Note& note : panel.notes) expect_both_languages(note.text);
    const Grid<int> places(panel.cells.rows() + (panel.on_vertices ? 1 : 0),
                           panel.cells.cols() + (panel.on_vertices ? 1 : 0));
    for (const Marker& marker : panel.markers) EXPECT_TRUE(places.contains(marker.at));
    for (const Path& path : panel.paths) {
      EXPECT_TRUE(std::all_of(path.points.begin(), path.points.end(),
                              [&](Position at) { return places.contains(at); }));
    }
  }
}

/// The words with which a caption says that a step departs from the statement.
void expect_no_blame(const Frame& frame) {
  EXPECT_FALSE(contains_any(frame.caption.en, {"although", ", yet ", "Yet ", ", not ", "misses"}))
      << frame.caption.en;
}

bool has_marks(const Scene& scene) {
  for (const Frame& frame : scene) {
    for (const Panel& panel : frame.panels) {
      if (!panel.differences.empty()) return true;
    }
    for (const Readout& readout : frame.readouts) {
      if (readout.differs) return true;
    }
  }
  return false;
}

void expect_drawable(const Trace& trace, std::int64_t step) {
  const Scene scene = trace.scene(step);
  ASSERT_EQ(scene.size(), trace.lanes.size());
  std::for_each(scene.begin(), scene.end(), expect_sound);
  expect_no_blame(scene.front());
  for (const Position window : {Position{24, 80}, Position{5, 12}}) {
    const auto lines =
        draw_text(trace, step, scene, {Language::korean, false, window.col, window.row});
    EXPECT_LE(std::ssize(lines), window.row);
    for (const std::string& line : lines) EXPECT_LE(display_width(line), window.col) << line;
  }
  EXPECT_THAT(draw_svg(trace, step, Language::english), testing::EndsWith("</svg>\n"));
  EXPECT_THAT(draw_html({.trace = &trace, .first = step, .last = step}), HasSubstr("\"steps\":[["));
}

TEST_P(Pictures, ExampleMatchesItsGoldenFrames) {
  const Trace trace = replay(problem(), problem().read(problem().facts().example), 1);
  std::string frames;
  for (const std::int64_t step : {std::int64_t{0}, trace.steps / 2, trace.steps - 1}) {
    const Language language = step == 0 ? Language::korean : Language::english;
    frames += joined(draw_text(trace, step, trace.scene(step), {language}), "\n") + "\n\n";
  }
  expect_golden(problem(), "frames.txt", frames);
  trace.play(0, trace.steps - 1, [](std::int64_t, const Scene& scene) {
    expect_sound(scene.front());
    expect_no_blame(scene.front());
    return true;
  });
}

// Rules skip work that only a picture needs, and must not skip what a later picture needs.
TEST_P(Pictures, StepDrawnAloneIsAsInTheWholeRun) {
  constexpr std::int64_t kLast = 40;
  const Trace trace = replay(problem(), problem().read(problem().facts().example), 1);
  trace.play(0, std::min(kLast, trace.steps - 1), [&](std::int64_t step, const Scene& scene) {
    const Frame alone = trace.scene(step).front();
    EXPECT_EQ(alone.caption.en, scene.front().caption.en) << "step " << step;
    EXPECT_TRUE(alone.panels == scene.front().panels) << "step " << step;
    return true;
  });
}

TEST_P(Pictures, EveryRendererAcceptsEveryFamily) {
  const Generator generator(problem());
  for (const auto& family : generator.families()) {
    SCOPED_TRACE(family.name);
    const std::string input = generator.generate(family, 1);
    if (!is_affordable(family.purpose, input)) continue;
    Reader in(input, {.purpose = ReadFor::drawing});
    const Trace trace = replay(problem(), problem().read(in), 1);
    expect_drawable(trace, static_cast<std::int64_t>(stable_hash(family.name) % trace.steps));
  }
}

TEST_P(Pictures, MistakePartsFromTheRuleWhereverItsAnswerDoes) {
  const Generator generator(problem());
  for (const Mistake& mistake : problem().mistakes()) {
    SCOPED_TRACE(mistake.id);
    for (const auto& family : generator.families()) {
      const Cases cases = problem().read(generator.generate(family, 1));
      const Form& form = mistake.forms.front();
      if (problem().play_mistake(form, cases).output == problem().play_reference(cases).output)
        continue;
      const auto [trace, parts] =
          replay_beside(problem(), cases, first_case_failed(problem(), cases, form), mistake, form);
      EXPECT_TRUE(parts);
      const Scene parting = trace.scene(trace.opening);
      EXPECT_TRUE(has_marks(parting) || parting.back().panels.empty());
      EXPECT_FALSE(trace.opening > 0 && has_marks(trace.scene(trace.opening - 1)));
      expect_drawable(trace, trace.opening);
      expect_drawable(trace, trace.steps - 1);
      break;
    }
  }
}

}  // namespace
}  // namespace gridwalk
