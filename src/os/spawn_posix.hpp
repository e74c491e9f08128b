#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "os/process.hpp"

namespace gridwalk::os {

/// Starts the leader of a new process group, with `mark` added to its environment. `descriptors`
/// become its descriptors 1, 2 and so on. Throws Failure.
pid_t spawn(const Launch& launch, const std::string& mark, const std::vector<int>& descriptors);

}  // namespace gridwalk::os
