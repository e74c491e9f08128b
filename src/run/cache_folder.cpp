// An entry is a checksum line, then "SIZE\nBYTES" for the key and for each part.
#include "run/cache_folder.hpp"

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

fs::path CacheFolder::entry_for(std::string_view key) const {
  return folder_ / fmt::format("{:016x}{}", stable_hash(key), ending_);
}

std::vector<std::string> CacheFolder::find(std::string_view key) const try {
  if (folder_.empty()) return {};
  const std::string entry = os::read_file(entry_for(key));
  std::string_view body = std::string_view(entry).substr(entry.find('\n') + 1);
  if (!entry.starts_with(checksum_line(body)) || take_framed(body) != key) return {};
  std::vector<std::string> parts;
  while (!body.empty()) parts.emplace_back(take_framed(body));
  std::error_code ignored;
  fs::last_write_time(entry_for(key), fs::file_time_type::clock::now(), ignored);
  return parts;
} catch (const std::exception&) {
  return {};
}

void CacheFolder::keep(std::string_view key, const std::vector<std::string>& parts) const try {
  if (folder_.empty()) return;
  std::string body = framed(key);
  for (const std::string& part : parts) body += framed(part);
  os::make_folders(folder_);
  os::replace_file(entry_for(key), checksum_line(body) + body);
} catch (const std::exception&) {
  // The next run does the work again.
}

void CacheFolder::evict() const noexcept try {
  std::multimap<fs::file_time_type, fs::directory_entry, std::greater<>> newest_first;
  for (const auto& entry : fs::directory_iterator(folder_))
    newest_first.emplace(entry.last_write_time(), entry);
  std::uintmax_t total = 0;
  for (const auto& [time, entry] : newest_first) {
    total += entry.file_size();
    if (total > most_bytes_) fs::remove(entry.path());
  }
} catch (const std::exception&) {
  // There is no folder yet, or another process was evicting too.
}

}  // namespace gridwalk
