#pragma once

#include <string>

#include "text/text.hpp"

namespace gridwalk {

/// Something the learner should know, whatever the verdict.
struct Advice {
  std::string id;
  Text text;
};

}  // namespace gridwalk
