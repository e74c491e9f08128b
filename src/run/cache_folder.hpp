#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace gridwalk {

/// Lists of strings on the disk, by key. An entry that is damaged or cannot be written is only
/// missing, and several processes may share the folder. With an empty path it keeps nothing.
class CacheFolder {
 public:
  CacheFolder(std::filesystem::path folder, std::string ending, std::uintmax_t most_bytes)
      : folder_(std::move(folder)), ending_(std::move(ending)), most_bytes_(most_bytes) {}

  /// Empty if there is no such entry.
  std::vector<std::string> find(std::string_view key) const;
  void keep(std::string_view key, const std::vector<std::string>& parts) const;
  /// Removes the entries that were used longest ago, down to the size allowed.
  void evict() const noexcept;

 private:
  std::filesystem::path entry_for(std::string_view key) const;

  std::filesystem::path folder_;
  std::string ending_;
  std::uintmax_t most_bytes_;
};

}  // namespace gridwalk
