#include "check/suite.hpp"

#include <algorithm>

#include "core/stopwatch.hpp"

namespace gridwalk {

TestCase literal_case(std::string name, std::string input) {
  return {std::move(name), Purpose::edge, [input = std::move(input)] { return input; }};
}

std::vector<TestCase> fixed_cases(const Problem& problem, const Generator& generator) {
  std::vector<TestCase> cases{literal_case("example", problem.facts().example)};
  for (const Purpose purpose : {Purpose::edge, Purpose::load}) {
    for (const auto& family : generator.families()) {
      for (int number = 1; family.purpose == purpose && number <= family.repeats; ++number) {
        cases.push_back(
            {family.repeats == 1 ? family.name : fmt::format("{}-{}", family.name, number), purpose,
             [&generator, &family, number] { return generator.generate(family, number); },
             family.timed});
      }
    }
  }
  return cases;
}

TestCase random_case(const Generator& generator, std::uint64_t seed, int index) {
  const auto& family = generator.random_family(index);
  return {fmt::format("random-{}-{}", family.name, index + 1), Purpose::random,
          [&generator, &family, own = scramble(seed) + index] {
            return generator.generate(family, own);
          }};
}

double reference_seconds(const Problem& problem, std::string_view input) {
  const Stopwatch stopwatch;
  problem.play_reference(problem.read(input));
  return stopwatch.seconds();
}

std::vector<std::string> small_edges(const Generator& generator) {
  constexpr std::size_t kSmall = 400;
  std::vector<std::string> inputs = generator.foils();
  for (const auto& family : generator.families()) {
    if (family.purpose != Purpose::edge || family.repeats > 1) continue;
    if (std::string input = generator.generate(family, 1); input.size() <= kSmall)
      inputs.push_back(std::move(input));
  }
  return inputs;
}

std::array<std::string, 2> contrasting_inputs(const Problem& problem) {
  constexpr std::size_t kSmall = 1000;
  const Facts& facts = problem.facts();
  const Generator generator(problem);
  for (int index = 0;; ++index) {
    std::string input = random_case(generator, 0, index).make();
    if (input.size() > kSmall) continue;
    const std::string answer = problem.solve(input);
    if (!answer.empty() && answer != facts.example_answer) return {facts.example, std::move(input)};
  }
}

std::vector<std::string> small_inputs(const Problem& problem, const Generator& generator,
                                      std::uint64_t seed) {
  constexpr std::size_t kLargest = 12'000;
  constexpr std::size_t kBytesPerFamily = 60'000;
  constexpr int kDrawsPerFamily = 120;
  constexpr int kCostlyDraws = 8;
  std::vector<std::string> inputs{problem.facts().example};
  for (const auto& family : generator.families()) {
    if (family.purpose == Purpose::load) continue;
    const bool random = family.purpose == Purpose::random;
    const int random_draws = family.costly ? kCostlyDraws : kDrawsPerFamily;
    const int draws = random ? random_draws : family.repeats;
    std::size_t bytes = 0;
    for (int draw = 1; draw <= draws && bytes < kBytesPerFamily; ++draw) {
      std::string input = generator.generate(family, random ? scramble(~seed) + draw : draw);
      bytes += input.size();
      if (input.size() <= kLargest) inputs.push_back(std::move(input));
    }
  }
  std::sort(inputs.begin(), inputs.end(), [](const std::string& a, const std::string& b) {
    return a.size() != b.size() ? a.size() < b.size() : a < b;
  });
  inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
  return inputs;
}

}  // namespace gridwalk
