// A wrong rule beside the right one.
#include "problem/generator.hpp"
#include "problem/replay.hpp"
#include "render/text_scene.hpp"
#include "support.hpp"

namespace gridwalk {
namespace {

Trace lanes_on(const Problem& problem, const Cases& cases, std::string_view id) {
  const Mistake& mistake = problem.mistake(id);
  const Form& form = mistake.forms.front();
  return replay_beside(problem, cases, first_case_failed(problem, cases, form), mistake, form)
      .trace;
}

/// On the first family's input that the mistake fails.
Trace lanes_of(std::string_view name, std::string_view id) {
  const Problem& problem = find_problem(name);
  const Generator generator(problem);
  for (const auto& family : generator.families()) {
    const Cases cases = problem.read(generator.generate(family, 1));
    if (problem.play_mistake(problem.mistake(id).forms.front(), cases).output !=
        problem.play_reference(cases).output)
      return lanes_on(problem, cases, id);
  }
  throw std::logic_error("no family catches it");
}

TEST(Lanes, WrongCaptionTellsWhatHappened) {
  struct Telling {
    const char* problem;
    const char* mistake;
    const char* words;
  };
  const std::vector<Telling> tellings{
      {"array-sort", "skips-second-0", "the wanted value, yet it sees no match"},
      {"array-sort", "stops-at-99", "gives up early"},
      {"array-sort", "square-by-columns", "yet every column is rewritten"},
      {"array-sort", "zeros-counted", "comes out as [0"},
      {"baby-shark", "through-bigger", "through a bigger fish"},
      {"baby-shark", "eats-equal", "eats fish up to size 2"},
      {"baby-shark", "leftmost-first", "not the topmost"},
      {"cubing", "face-backwards", "turns the other way"},
      {"cubing", "top-misprinted", "turned or mirrored"},
      {"dice", "bounds-swapped", "is on the map"},
      {"dice", "blocked-moves", "The position moves"},
      {"dice-2", "turns-swapped", "yet head"},
      {"dice-2", "visited-kept", "it finds 1 of a region"},
      {"dragon", "no-reverse", "is not the curve turned about it"},
      {"dragon", "turn-back", "counter-clockwise"},
      {"dragon", "pivot-last", "far end first"},
      {"dragon", "four-edges", ", not the "},
      {"fine-dust", "never-purifies", "not clean air"},
      {"fine-dust", "loop-reversed", "backwards"},
      {"fine-dust", "spreads-in-place", "and ends with"},
      {"fine-dust", "purifier-summed", "It prints"},
      {"gears", "commanded-turns-twice", "by 2, where it was to turn"},
      {"gears", "driven-same-way", "the same way as gear"},
      {"laboratory", "builds-on-virus", "holds a virus"},
      {"laboratory", "one-virus-spreads", "It leaves out"},
      {"marble-escape", "wrong-marble-back", "passed through each other"},
      {"marble-escape", "both-drop-wins", "although blue has dropped too"},
      {"marble-escape", "visited-red-only", "It misses a win"},
      {"microbes", "heading-by-order", "not the largest"},
      {"microbes", "rounds-up", "rounding up"},
      {"pinball", "ends-on-same-heading", "flies past its start"},
      {"pinball", "edge-piece-skipped", "it skips what is at"},
      {"pipes", "no-entry-check", "the input's pipes do not lead there"},
      {"pipes", "dfs-once", "he does not enter"},
      {"pipes", "manhole-twice", "It counts 2 for 1 cell"},
      {"robot-vacuum", "clean-is-wall", "although no wall is behind"},
      {"robot-vacuum", "backs-through-walls", "into a wall"},
      {"snake", "apple-stays", "yet the apple stays"},
      {"snake", "stops-at-last-turn", "with no collision"},
      {"tornado", "rest-not-counted", "It counts only"},
      {"tornado", "rounds-to-nearest", "It rounds"},
  };
  for (const Telling& telling : tellings) {
    const Trace trace = lanes_of(telling.problem, telling.mistake);
    bool told = false;
    trace.play(0, trace.steps - 1, [&](std::int64_t, const Scene& scene) {
      EXPECT_THAT(scene[0].caption.en, testing::Not(HasSubstr(telling.words)));
      told = contains(scene[1].caption.en, telling.words);
      return !told;
    });
    EXPECT_TRUE(told) << telling.problem << ' ' << telling.mistake;
  }
}

TEST(Lanes, CubeFaceOfOneColourIsNotSaidToTurnWhenItDoesNot) {
  const Problem& cubing = find_problem("cubing");
  const Trace trace = lanes_on(cubing, cubing.read(lines("1 / 1 / F+")), "face-not-turned");
  EXPECT_THAT(trace.scene(1)[1].caption.en, HasSubstr("fails to turn"));
}

TEST(Lanes, PinballPlaysOneShotInBothAndPartsOnIt) {
  for (const char* id : {"wall-scores-nothing", "wormhole-scores", "twin-in-line-missed",
                         "edge-piece-skipped", "black-hole-loses-points"}) {
    const Trace trace = lanes_of("pinball", id);
    const Scene launch = trace.scene(0);
    EXPECT_TRUE(launch[0].panels == launch[1].panels) << id;
    EXPECT_EQ(trace.scene(trace.opening)[0].readouts.front().name.en, "Score") << id;
  }
}

TEST(Lanes, OnlyTheCellsThatDifferAreMarked) {
  const Problem& pipes = find_problem("pipes");
  const Trace trace = lanes_on(pipes, pipes.read(pipes.facts().example), "no-entry-check");
  for (const Frame& frame : trace.scene(trace.opening))
    EXPECT_TRUE((frame.panels.front().differences == std::vector<Difference>{{{1, 1}}}));
}

TEST(Lanes, NarrowWindowShowsTheSidePanelThatDiffers) {
  const Problem& dice = find_problem("dice");
  const Trace trace = lanes_on(dice, dice.read(dice.facts().example), "faces-1-to-6");
  const auto text = draw_text(trace, 0, trace.scene(0), {.width = 80, .height = 23});
  EXPECT_THAT(joined(text, "\n"), HasSubstr("{1«"));
}

TEST(Lanes, DragonPlanesAreCroppedAlikeAndTheNewestKeyHasTheNewestColour) {
  const Problem& dragon = find_problem("dragon");
  const Scene scene = lanes_on(dragon, dragon.read(lines("1 / 20 20 0 3")), "turn-back").scene(2);
  const Panel& plane = scene[0].panels.front();
  EXPECT_EQ(plane.origin, scene[1].panels.front().origin);
  const Key newest{plane.paths.back().stroke, {"thick: just added", "굵은 선: 방금 그린 부분"}};
  EXPECT_EQ(std::count(scene[0].legend.begin(), scene[0].legend.end(), newest), 1);
}

}  // namespace
}  // namespace gridwalk
