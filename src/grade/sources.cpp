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

/// As tools spell them, since Bin may be a member.
bool is_build_output(const std::string& name) {
  return name.starts_with("cmake-build") ||
         is_one_of(name, {"bin", "build", "out", "target", "dist", "Debug", "Release", "x64",
                          "node_modules", "venv", "site-packages", "CMakeFiles"});
}

bool may_be_solution(const fs::path& file) {
  return known_language_of(file) && !is_one_of(file.stem().string(), {"gen", "generator"});
}

}  // namespace

Sources sources_in(const std::string& folder) {
  Sources found;
  std::error_code error;
  for (fs::recursive_directory_iterator
           entry(folder, fs::directory_options::skip_permission_denied, error),
       end;
       !error && entry != end; entry.increment(error)) {
    std::error_code ignored;
    const std::string name = entry->path().filename().string();
    const bool hidden = name.starts_with('.') || name.starts_with("__");
    if (entry->is_directory(ignored)) {
      found.build_folders += is_build_output(name) ? 1 : 0;
      if (hidden || is_build_output(name)) entry.disable_recursion_pending();
    } else if (!hidden && entry->is_regular_file(ignored) && may_be_solution(entry->path())) {
      found.files.push_back(entry->path().lexically_normal().string());
    }
  }
  if (error)
    throw UsageError(with_reason("cannot read {}", "{}을 읽을 수 없습니다", folder, error));
  std::sort(found.files.begin(), found.files.end());
  return found;
}

Recognition recognise_file(const std::string& file) {
  return recognise(fs::absolute(file).lexically_normal(),
                   to_utf8(os::read_file(file, kLargestSource)));
}

}  // namespace gridwalk
