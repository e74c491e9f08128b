#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>

#include "os/descriptor_posix.hpp"
#include "os/file.hpp"
#include "text/errors.hpp"
#include "text/unicode.hpp"

namespace gridwalk::os {

namespace fs = std::filesystem;

namespace {

bool store(const fs::path& path, std::string_view bytes) {
  Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
  return file && write_all(file.get(), bytes) && file.close();
}

}  // namespace

struct FileReader::State {
  std::string path;
  Descriptor file;
};

FileReader::FileReader(const std::string& path)
    : state_(new State{printable_line(path),
                       Descriptor(path == "-" ? fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)
                                              : open(path.c_str(), O_RDONLY | O_CLOEXEC))}) {
  if (!state_->file)
    throw UsageError(with_reason("cannot open {}", "{}을 열 수 없습니다", state_->path));
}

FileReader::~FileReader() = default;

std::size_t FileReader::read(std::span<char> buffer) {
  while (true) {
    const ssize_t count = ::read(state_->file.get(), buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR)
      throw UsageError(with_reason("cannot read {}", "{}을 읽을 수 없습니다", state_->path));
  }
}

std::optional<std::uint64_t> FileReader::size() const {
  struct stat status {};
  const bool known = fstat(state_->file.get(), &status) == 0 && S_ISREG(status.st_mode);
  return known && status.st_size > 0 ? std::optional<std::uint64_t>(status.st_size) : std::nullopt;
}

bool FileReader::is_terminal() const { return isatty(state_->file.get()) != 0; }

void write_file(const fs::path& path, std::string_view bytes) {
  if (!store(path, bytes))
    throw Failure(with_reason("cannot write {}", "{}에 쓸 수 없습니다", path.native()));
}

void refill_file(const fs::path& path, std::string_view bytes) {
  // Not emptied first: ext4 takes that for a file being replaced, and flushes it to the disk.
  const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600));
  if (!file || !write_all(file.get(), bytes) || ftruncate(file.get(), std::ssize(bytes)) != 0)
    throw Failure(with_reason("cannot write {}", "{}에 쓸 수 없습니다", path.native()));
}

void replace_file(const fs::path& path, std::string_view bytes) {
  std::error_code ignored;
  const fs::file_status old = fs::status(path, ignored);
  // Renaming over a device or a pipe would destroy it.
  if (fs::exists(old) && !fs::is_regular_file(old)) return write_file(path, bytes);

  const fs::path target = fs::exists(old) ? fs::canonical(path) : path;
  // Threads store builds side by side, so the process's number alone would not do.
  static std::atomic<int> drafts = 0;
  const fs::path draft =
      target.parent_path() / fmt::format(".gridwalk-{}-{}.part", getpid(), ++drafts);
  if (store(draft, bytes)) {
    if (fs::exists(old)) fs::permissions(draft, old.permissions(), ignored);
    if (rename(draft.c_str(), target.c_str()) == 0) return;
  }
  const Text message = with_reason("cannot write {}", "{}에 쓸 수 없습니다", path.native());
  fs::remove(draft, ignored);
  throw Failure(message);
}

fs::path make_unique_folder(const fs::path& parent) {
  std::string name = fs::absolute(parent / "gridwalk-XXXXXX");
  if (mkdtemp(name.data()) == nullptr) {
    throw Failure(with_reason("cannot make a scratch folder in {}",
                              "{}에 임시 폴더를 만들 수 없습니다", parent.native()));
  }
  return fs::canonical(name);
}

void remove_tree(const fs::path& path) {
  std::error_code error;
  fs::remove_all(path, error);
  if (!error || !fs::is_directory(fs::symlink_status(path, error))) return;
  fs::permissions(path, fs::perms::owner_all, error);
  for (const auto& entry : fs::directory_iterator(path, error)) remove_tree(entry.path());
  fs::remove(path, error);
}

}  // namespace gridwalk::os
