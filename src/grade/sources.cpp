#include "grade/sources.hpp"

#include <algorithm>

#include "os/file.hpp"
#include "run/build.hpp"
#include "text/encoding.hpp"
#include "text/errors.hpp"
#include "text/strings.hpp"

namespace gridwalk {

namespace fs = std::filesystem;

namespace {

bool holds_no_solutions(const fs::path& folder) {
  const std::string name = lower_case(folder.filename().string());
  return name.starts_with("cmake-build") ||
         is_one_of(name, {"bin", "build", "out", "target", "dist", "debug", "release", "x64",
                          "node_modules", "venv", "__pycache__", "__macosx", "site-packages",
                          "cmakefiles"});
}

}  // namespace

std::vector<std::string> sources_in(const std::string& folder) {
  std::vector<std::string> files;
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end; entry.increment(error)) {
    std::error_code ignored;
    const bool hidden = entry->path().filename().string().starts_with('.');
    if (entry->is_directory(ignored)) {
      if (hidden || holds_no_solutions(entry->path())) entry.disable_recursion_pending();
    } else if (!hidden && entry->is_regular_file(ignored) && known_language_of(entry->path())) {
      files.push_back(entry->path().lexically_normal().string());
    }
  }
  if (error)
    throw UsageError(with_reason("cannot read {}", "{}을 읽을 수 없습니다", folder, error));
  std::sort(files.begin(), files.end());
  return files;
}

Recognition recognise_file(const std::string& file) {
  return recognise(fs::absolute(file).lexically_normal(),
                   to_utf8(os::read_file(file, kLargestSource)));
}

}  // namespace gridwalk
