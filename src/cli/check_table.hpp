#pragma once

#include "cli/check_request.hpp"
#include "term/console.hpp"

namespace gridwalk::cli {

/// `check` for folders: a table in place of a report for each file.
ExitCode check_as_table(const CheckRequest& request, const Options& options,
                        const Console& console);

}  // namespace gridwalk::cli
