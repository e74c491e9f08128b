#pragma once

#include <string>

#include "text/text.hpp"

namespace gridwalk {

/// Something the learner should know, whatever the verdict.
struct Advice {
  std::string id;
  Text text;
  /// For what must not be missed: a clause that the result's first line gets after "but".
  Text caveat;
  /// The judge would refuse or fail the file as it is saved, whatever its logic.
  bool judge_objects = false;
};

}  // namespace gridwalk
