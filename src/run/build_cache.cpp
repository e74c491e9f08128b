// The parts of an entry are each file's name and content in turn.
#include "run/build_cache.hpp"

#include "os/file.hpp"

namespace gridwalk {

namespace fs = std::filesystem;

bool BuildCache::restore(std::string_view key, const fs::path& products) const try {
  const std::vector<std::string> parts = folder_.find(key);
  for (std::size_t i = 0; i + 1 < parts.size(); i += 2) {
    const fs::path file = products / parts[i];
    os::make_folders(file.parent_path());
    os::write_file(file, parts[i + 1]);
    fs::permissions(file, fs::perms::owner_all);
  }
  return !parts.empty();
} catch (const std::exception&) {
  return false;
}

void BuildCache::store(std::string_view key, const fs::path& products) const try {
  std::vector<std::string> parts;
  for (const auto& entry : fs::recursive_directory_iterator(products)) {
    if (!entry.is_regular_file()) continue;
    parts.push_back(entry.path().lexically_relative(products).generic_string());
    parts.push_back(os::read_file(entry.path(), most_bytes_ / 8));
  }
  folder_.keep(key, parts);
  folder_.evict();
} catch (const std::exception&) {
  // The next run builds again.
}

}  // namespace gridwalk
