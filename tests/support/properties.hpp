// Properties are checked from a fixed seed, so that every run tries the same cases.
#pragma once

#include <gtest/gtest.h>

#include <cstdint>
#include <initializer_list>
#include <sstream>

#include "core/random.hpp"

#if __has_include(<rapidcheck.h>)
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

namespace gridwalk {

template <class Property>
void for_all(int runs, Property property) {
  rc::detail::TestParams params;
  params.seed = 20261225;
  params.maxSuccess = runs;
  rc::detail::TestListenerAdapter silent;
  const auto result =
      rc::detail::checkProperty(rc::detail::toProperty(property), {}, params, silent);
  if (result.template is<rc::detail::SuccessResult>()) return;
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  ADD_FAILURE() << message.str();
}

/// A number from low to high, both included, for use inside a property.
inline int any(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }

}  // namespace gridwalk
#else
// RapidCheck is not packaged for MinGW. The same properties run there, without shrinking.
#define RC_ASSERT(condition) ASSERT_TRUE(condition)

namespace gridwalk {

inline Random property_draws(0);

template <class Property>
void for_all(int runs, Property property) {
  property_draws = Random(20261225);
  for (int run = 0; run < runs && !testing::Test::HasFailure(); ++run) property();
}

inline int any(int low, int high) { return property_draws.between(low, high); }

}  // namespace gridwalk
#endif

namespace gridwalk {

inline std::uint64_t any_seed() { return static_cast<std::uint64_t>(any(0, 1 << 30)); }

template <class T>
T one_of(std::initializer_list<T> choices) {
  return std::data(choices)[any(0, static_cast<int>(choices.size()) - 1)];
}

}  // namespace gridwalk
