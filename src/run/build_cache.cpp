// An entry is a checksum line, then "SIZE\nBYTES" for the key and for each file's name and content.
#include "run/build_cache.hpp"

#include <fmt/core.h>

#include <map>

#include "core/hash.hpp"
#include "os/file.hpp"
#include "text/strings.hpp"

namespace gridwalk {

namespace fs = std::filesystem;

namespace {

std::string checksum_line(std::string_view body) {
  return fmt::format("{:016x}\n", stable_hash(body));
}

std::string framed(std::string_view bytes) { return fmt::format("{}\n{}", bytes.size(), bytes); }

std::string_view take_framed(std::string_view& rest) {
  const std::size_t start = rest.find('\n') + 1;
  const std::string_view bytes =
      rest.substr(start, to_number<std::size_t>(rest.substr(0, start - 1)).value());
  rest.remove_prefix(start + bytes.size());
  return bytes;
}

}  // namespace

fs::path BuildCache::entry_for(std::string_view key) const {
  return folder_ / fmt::format("{:016x}.build", stable_hash(key));
}

bool BuildCache::restore(std::string_view key, const fs::path& products) const try {
  if (folder_.empty()) return false;
  const std::string entry = os::read_file(entry_for(key));
  std::string_view body = std::string_view(entry).substr(entry.find('\n') + 1);
  if (!entry.starts_with(checksum_line(body)) || take_framed(body) != key) return false;
  while (!body.empty()) {
    const fs::path file = products / take_framed(body);
    os::make_folders(file.parent_path());
    os::write_file(file, take_framed(body));
    fs::permissions(file, fs::perms::owner_all);
  }
  std::error_code ignored;
  fs::last_write_time(entry_for(key), fs::file_time_type::clock::now(), ignored);
  return true;
} catch (const std::exception&) {
  return false;
}

void BuildCache::store(std::string_view key, const fs::path& products) const try {
  if (folder_.empty()) return;
  std::string body = framed(key);
  for (const auto& entry : fs::recursive_directory_iterator(products)) {
    if (!entry.is_regular_file()) continue;
    body += framed(entry.path().lexically_relative(products).native());
    body += framed(os::read_file(entry.path(), most_bytes_ / 8));
  }
  os::make_folders(folder_);
  os::replace_file(entry_for(key), checksum_line(body) + body);
  evict();
} catch (const std::exception&) {
  // The next run builds again.
}

void BuildCache::evict() const {
  std::multimap<fs::file_time_type, fs::directory_entry, std::greater<>> newest_first;
  for (const auto& entry : fs::directory_iterator(folder_))
    newest_first.emplace(entry.last_write_time(), entry);
  std::uintmax_t total = 0;
  for (const auto& [time, entry] : newest_first) {
    total += entry.file_size();
    if (total > most_bytes_) fs::remove(entry.path());
  }
}

}  // namespace gridwalk
