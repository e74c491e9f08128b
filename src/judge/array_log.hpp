// What a traced run of a learner's program did to its two-dimensional arrays.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/position.hpp"

namespace gridwalk {

/// One thing that the program did to one variable, and the way that it came there.
struct ArrayChange {
  /// A line or a basic block. Its number means the same in every run of one program.
  struct Visit {
    std::int64_t place = 0;
    std::int64_t times = 0;
  };
  /// The variable now names another array, or its array has changed shape.
  struct Renewal {
    int rows = 0;
    int cols = 0;           ///< Of its longest row. What a shorter row lacks is 0.
    std::int64_t fill = 0;  ///< The value of every cell that `writes` leaves out.
  };
  struct Write {
    Position at;
    std::int64_t value = 0;  ///< A truth is 0 or 1, and a character is its code.
  };

  std::vector<Visit> visits;  ///< Since the change before, to whichever variable.
  int variable = 0;           ///< An index into ArrayLog::variables.
  std::optional<int> line;    ///< Of the learner's source.
  std::optional<Renewal> renewal;
  std::vector<Write> writes;  ///< Also those that store what was there already.
};

struct ArrayLog {
  struct Variable {
    enum class Values : std::uint8_t { numbers, truths, characters };

    std::string name;   ///< As the source has it.
    std::string scope;  ///< The function that it is local to, if any.
    Values values = Values::numbers;
  };

  std::vector<Variable> variables;
  std::vector<ArrayChange> changes;
  std::vector<ArrayChange::Visit> last_visits;  ///< After the last change.
  bool finished = false;  ///< The program ended well, and nothing is missing from the log.
};

}  // namespace gridwalk
