#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <atomic>

#include "os/api_win32.hpp"
#include "os/file.hpp"
#include "text/errors.hpp"
#include "text/unicode.hpp"

namespace gridwalk::os {

namespace fs = std::filesystem;

namespace {

/// Windows says "access denied" of a folder.
Text failure_at(const char* english, const char* korean, const fs::path& path) {
  const std::error_code error = last_error();
  std::error_code ignored;
  return with_reason(
      english, korean, printable_line(path.string()),
      is_directory(path, ignored) ? make_error_code(std::errc::is_a_directory) : error);
}

Text cannot_write(const fs::path& path) {
  return failure_at("cannot write {}", "{}에 쓸 수 없습니다", path);
}

Handle open_to_read(const fs::path& path) {
  Handle file = open_shared(path, GENERIC_READ, OPEN_EXISTING);
  if (!file) throw UsageError(failure_at("cannot open {}", "{}을 열 수 없습니다", path));
  return file;
}

std::size_t read_from(HANDLE file, std::span<char> buffer, const fs::path& path) {
  DWORD count = 0;
  const auto room = static_cast<DWORD>(std::min<std::size_t>(buffer.size(), 1 << 24));
  if (ReadFile(file, buffer.data(), room, &count, nullptr) == 0 &&
      last_error() != std::errc::broken_pipe)
    throw UsageError(failure_at("cannot read {}", "{}을 읽을 수 없습니다", path));
  return count;
}

/// Empty for Ctrl-Z or Ctrl-D at the start of a line.
std::string read_typed_line(HANDLE console) {
  std::array<wchar_t, 8192> line{};
  DWORD length = 0;
  ReadConsoleW(console, line.data(), line.size(), &length, nullptr);
  return line[0] == L'\x1a' || line[0] == L'\x04' ? "" : narrowed({line.data(), length});
}

/// A virus scanner holds a new file for a moment.
template <class Attempt>
bool persist(Attempt attempt) {
  for (int millis = 1; !attempt(); millis *= 2) {
    if (millis > 256) return false;
    Sleep(millis);
  }
  return true;
}

std::string unique_word() {
  static std::atomic<unsigned> count = GetTickCount() % 4096;
  return fmt::format("{:x}-{:x}", GetCurrentProcessId(), ++count);
}

}  // namespace

struct FileReader::State {
  fs::path path;
  Handle opened;
  HANDLE file = nullptr;
  std::string typed;  ///< And not yet handed on.
};

FileReader::FileReader(const std::string& path)
    : state_(new State{path, path == "-" ? Handle() : open_to_read(path)}) {
  state_->file = state_->opened ? state_->opened.get() : GetStdHandle(STD_INPUT_HANDLE);
}

FileReader::~FileReader() = default;

std::size_t FileReader::read(std::span<char> buffer) {
  if (!is_terminal()) return read_from(state_->file, buffer, state_->path);
  if (state_->typed.empty()) state_->typed = read_typed_line(state_->file);
  const std::size_t count = state_->typed.copy(buffer.data(), buffer.size());
  state_->typed.erase(0, count);
  return count;
}

std::optional<std::uint64_t> FileReader::size() const {
  LARGE_INTEGER size{};
  const bool known =
      GetFileType(state_->file) == FILE_TYPE_DISK && GetFileSizeEx(state_->file, &size) != 0;
  return known && size.QuadPart > 0 ? std::optional<std::uint64_t>(size.QuadPart) : std::nullopt;
}

bool FileReader::is_terminal() const { return is_console(state_->file); }

void write_file(const fs::path& path, std::string_view bytes) {
  const Handle file = open_shared(path, GENERIC_WRITE, CREATE_ALWAYS);
  if (!file || !write_all(file.get(), bytes)) throw Failure(cannot_write(path));
}

void refill_file(const fs::path& path, std::string_view bytes) {
  const bool written = persist([&] {
    const Handle file = open_shared(path, GENERIC_WRITE, OPEN_ALWAYS);
    return file && write_all(file.get(), bytes) && SetEndOfFile(file.get()) != 0;
  });
  if (!written) throw Failure(cannot_write(path));
}

void replace_file(const fs::path& path, std::string_view bytes) {
  const fs::path draft = path.parent_path() / (".gridwalk-" + unique_word() + ".part");
  Handle file = open_shared(draft, GENERIC_WRITE, CREATE_ALWAYS);
  if (file && write_all(file.get(), bytes)) {
    file.close();
    if (persist(
            [&] { return MoveFileExW(draft.c_str(), path.c_str(), MOVEFILE_REPLACE_EXISTING); }))
      return;
  }
  const Text message = cannot_write(path);
  DeleteFileW(draft.c_str());
  throw Failure(message);
}

fs::path make_unique_folder(const fs::path& parent) {
  while (true) {
    fs::path folder = fs::absolute(parent / ("gridwalk-" + unique_word())).make_preferred();
    if (CreateDirectoryW(folder.c_str(), nullptr) != 0) return folder;
    if (GetLastError() == ERROR_ALREADY_EXISTS) continue;
    const std::error_code error = last_error();
    throw Failure(with_reason("cannot make a scratch folder in {}",
                              "{}에 임시 폴더를 만들 수 없습니다", parent.string(), error));
  }
}

// By hand, because std::filesystem would follow a junction and empty the folder that it leads to.
void remove_tree(const fs::path& path) {
  const DWORD kind = GetFileAttributesW(path.c_str());
  if (kind == INVALID_FILE_ATTRIBUTES) return;
  if ((kind & FILE_ATTRIBUTE_READONLY) != 0)
    SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
  if ((kind & FILE_ATTRIBUTE_DIRECTORY) == 0) {
    DeleteFileW(path.c_str());
    return;
  }
  if ((kind & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(path, ignored)) remove_tree(entry.path());
  }
  RemoveDirectoryW(path.c_str());
}

}  // namespace gridwalk::os
