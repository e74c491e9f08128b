#pragma once

#include <filesystem>
#include <string_view>

#include "run/cache_folder.hpp"

namespace gridwalk {

/// Finished builds, one checksummed file each. Files appear by rename and are copied out before
/// use, so runs can share the cache and evict from it without locks. No failure of it is an error.
class BuildCache {
 public:
  explicit BuildCache(std::filesystem::path folder, std::uintmax_t most_bytes = 128 << 20)
      : folder_(std::move(folder), ".build", most_bytes), most_bytes_(most_bytes) {}

  /// `key` is everything that the build depends on. Returns false for a miss or a damaged entry.
  bool restore(std::string_view key, const std::filesystem::path& products) const;
  void store(std::string_view key, const std::filesystem::path& products) const;

 private:
  CacheFolder folder_;
  std::uintmax_t most_bytes_;
};

}  // namespace gridwalk
