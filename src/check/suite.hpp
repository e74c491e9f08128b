#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "problem/generator.hpp"

namespace gridwalk {

/// An input that is made when it is needed, so that a suite of any length takes little memory.
struct TestCase {
  std::string name;
  Purpose purpose = Purpose::edge;
  std::function<std::string()> make;
  bool timed = true;  ///< If not, running out of time on it proves nothing.
};

TestCase literal_case(std::string name, std::string input);

/// The example, the edge cases and the loads, in that order.
std::vector<TestCase> fixed_cases(const Problem& problem, const Generator& generator);
TestCase random_case(const Generator& generator, std::uint64_t seed, int index);

/// How long the literal rules take on an input here and now, as a measure of the work in it.
double reference_seconds(const Problem& problem, std::string_view input);

/// The foils, and the small edge cases that are one of a kind.
std::vector<std::string> small_edges(const Generator& generator);

/// The example, and a small input whose answer differs.
std::array<std::string, 2> contrasting_inputs(const Problem& problem);

/// Many small inputs of every family, smallest first, for telling mistakes apart and as places to
/// start shrinking from.
std::vector<std::string> small_inputs(const Problem& problem, const Generator& generator,
                                      std::uint64_t seed);

}  // namespace gridwalk
