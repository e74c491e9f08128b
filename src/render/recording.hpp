#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "picture/trace.hpp"

namespace gridwalk {

/// What a page is to play.
struct Playlist {
  const Trace* trace = nullptr;
  /// Its steps. Without a first, as many around its opening as a page can hold.
  std::optional<std::int64_t> first;
  std::optional<std::int64_t> last;
  /// The file's other cases, which are held whole while there is room, or not at all.
  std::int64_t cases = 1;
  std::function<Trace(std::int64_t case_number)> other_case;
};

/// Steps of traces as the JSON that player/recording.js describes.
struct Recording {
  std::string json;
  std::int64_t first = 0;
  std::int64_t last = 0;               ///< Earlier than asked for if the page has filled up.
  std::vector<std::int64_t> left_out;  ///< The numbers of the cases for which there was no room.
};

Recording record(const Playlist& playlist, Language language);

}  // namespace gridwalk
