// The checks of many files, as one report.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "render/article.hpp"

namespace gridwalk {

/// What a table needs to know of one check.
struct Standing {
  struct Point {
    std::string id;
    std::string text;
  };

  std::string file;
  std::string problem;  ///< Empty outside the catalog.
  std::string verdict;
  std::vector<Point> mistakes;
  std::vector<Point> notes;
  Text place;        ///< Where its board goes wrong, or where it crashes.
  std::string page;  ///< The address of its report, if it has one.
};

/// From a line of `check --json`.
Standing standing_of(std::string_view json);

struct Survey {
  struct LeftOut {
    std::string file;
    Text reason;
  };

  std::vector<Standing> judged;
  int remembered = 0;  ///< Of those, how many were not judged again.
  int outside_catalog = 0;
  int build_folders = 0;
  std::vector<LeftOut> unrecognised;
  std::vector<LeftOut> failed;  ///< gridwalk could not do its work.

  int accepted() const;
};

Article article_of(const Survey& survey);
/// How many files were not judged, and why. Empty if all were.
Text left_out_of(const Survey& survey);

}  // namespace gridwalk
