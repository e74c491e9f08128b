// Files, with failures that say what went wrong.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gridwalk::os {

/// A file, or standard input for "-". Throws UsageError if it cannot be opened or read.
class FileReader {
 public:
  explicit FileReader(const std::string& path);
  ~FileReader();

  /// Fills the start of `buffer`; returns 0 only at the end.
  std::size_t read(std::span<char> buffer);
  /// Known only for a regular file.
  std::optional<std::uint64_t> size() const;
  bool is_terminal() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// Throws UsageError if the file cannot be read or has more than `most` bytes.
std::string read_file(const std::filesystem::path& path, std::size_t most = std::size_t{64} << 20);

/// Overwrites in place. These throw Failure.
void write_file(const std::filesystem::path& path, std::string_view bytes);
/// The same for a regular file that is written again and again.
void refill_file(const std::filesystem::path& path, std::string_view bytes);
/// Writes beside `path` and renames, so that the old file gives way only to a complete new one.
void replace_file(const std::filesystem::path& path, std::string_view bytes);
void make_folders(const std::filesystem::path& path);
/// A new, empty folder inside `parent`.
std::filesystem::path make_unique_folder(const std::filesystem::path& parent);

/// Removes a file or folder, even if a program has taken the permissions off parts of it.
void remove_tree(const std::filesystem::path& path);

}  // namespace gridwalk::os
