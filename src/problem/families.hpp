#pragma once

#include <any>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/callback.hpp"
#include "core/random.hpp"
#include "input/reader.hpp"

namespace gridwalk {

enum class Purpose : std::uint8_t {
  edge,    ///< In every suite, always the same.
  load,    ///< Like an edge case, but the costliest; in a file of cases, as many as are allowed.
  random,  ///< Drawn from the run's seed.
  foil,    ///< In no suite. It tells a listed mistake from a fault that mostly answers alike.
};

/// A named way to make one case. One that is not official and safe is drawn again.
struct Family {
  Purpose purpose = Purpose::random;
  std::string name;  ///< Says what it attacks.
  Callback<std::any(Random&)> make;
  int repeats = 1;      ///< How many edge cases or loads the suite takes from it.
  bool costly = false;  ///< Its inputs are much more work than their length suggests.
  bool timed = true;
};

class AnyFamilies {
 public:
  using Read = std::any (*)(Reader&);

  explicit AnyFamilies(Read read) : read_(read) {}
  std::vector<Family> take() { return std::move(families_); }
  /// Says so of the family that was added last.
  void mark_costly() { families_.back().costly = true; }
  /// For the last load, if ordinary solutions may run out of time on it: only its answer is judged.
  void mark_untimed() { families_.back().timed = false; }

 protected:
  void add_maker(Purpose purpose, std::string_view name, const Callback<std::any(Random&)>& make,
                 int repeats);
  void add_value(Purpose purpose, std::string_view name, std::any input);
  void add_text(Purpose purpose, std::string_view name, std::string_view text);

 private:
  Read read_;
  std::vector<Family> families_;
};

/// A problem's families. Each `source` is a function from `Random&` to an Input or to its base
/// class, or one Input, or the judge's text for one case, in which line breaks may be left out.
template <class Input>
class Families : public AnyFamilies {
 public:
  using AnyFamilies::AnyFamilies;

  template <class Source>
  void edge(std::string_view name, Source source, int repeats = 1) {
    add(Purpose::edge, name, source, repeats);
  }
  template <class Source>
  void load(std::string_view name, Source source, int repeats = 1) {
    add(Purpose::load, name, source, repeats);
  }
  template <class Source>
  void random(std::string_view name, Source source) {
    add(Purpose::random, name, source, 1);
  }
  void foil(std::string_view name, std::string_view text) { add_text(Purpose::foil, name, text); }

 private:
  template <class Source>
  void add(Purpose purpose, std::string_view name, Source& source, [[maybe_unused]] int repeats) {
    if constexpr (std::is_same_v<Source, Input>) {
      add_value(purpose, name, std::move(source));
    } else if constexpr (std::is_convertible_v<Source, std::string_view>) {
      add_text(purpose, name, source);
    } else if constexpr (std::is_same_v<decltype(source(std::declval<Random&>())), Input>) {
      add_maker(purpose, name, source, repeats);
    } else {
      const auto whole = [source](Random& random) { return Input{source(random)}; };
      add_maker(purpose, name, whole, repeats);
    }
  }
};

}  // namespace gridwalk
