#pragma once

#include <stdexcept>
#include <string>

namespace gridwalk {

/// Beside an exception's what(), which is in English.
struct InKorean {
  std::string korean;
};

/// An exception that is made from a Text, or from English alone if only a programmer can meet it.
template <class Base>
class Worded : public Base, public InKorean {
 public:
  explicit Worded(const std::string& english) : Base(english), InKorean{english} {}
  template <class Words>
  requires requires(Words words) { words.ko; }
  explicit Worded(const Words& words) : Base(words.en), InKorean{words.ko} {}
};

/// The request cannot be used as it stands: an unknown name, a missing file. Exit code 2.
using UsageError = Worded<std::invalid_argument>;

/// The request is fine but the work could not be done: no compiler, a full disk. Exit code 3.
using Failure = Worded<std::runtime_error>;

}  // namespace gridwalk
