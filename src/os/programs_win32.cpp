// Where Windows keeps programs.
#include <algorithm>
#include <array>

#include "os/api_win32.hpp"
#include "os/environment.hpp"
#include "text/strings.hpp"

namespace gridwalk::os {
namespace {

namespace fs = std::filesystem;

/// Folders under that of an environment variable. A name that ends in * stands for all that begin
/// so, the highest version first.
struct Place {
  const char* variable;
  std::string_view folder;
};

constexpr auto kJavaPlaces = std::to_array<Place>({
    {"JAVA_HOME", "bin"},
    {"USERPROFILE", ".jdks/*/bin"},
    {"ProgramFiles", "Java/*/bin"},
    {"ProgramFiles", "Eclipse Adoptium/*/bin"},
    {"ProgramFiles", "Zulu/*/bin"},
    {"ProgramFiles", "Amazon Corretto/*/bin"},
    {"ProgramFiles", "Microsoft/jdk*/bin"},
    {"USERPROFILE", ".p2/pool/plugins/org.eclipse.justj.openjdk*/jre/bin"},
    {"ProgramFiles", "JetBrains/*/jbr/bin"},
});
constexpr auto kPythonPlaces = std::to_array<Place>({
    {"SystemRoot", "."},
    {"LOCALAPPDATA", "Programs/Python/Launcher"},
    {"LOCALAPPDATA", "Programs/Python/Python*"},
    {"ProgramFiles", "Python*"},
    {"USERPROFILE", "anaconda3"},
    {"USERPROFILE", "miniconda3"},
    {"LOCALAPPDATA", "Microsoft/WindowsApps/PythonSoftwareFoundation.*"},
});
constexpr auto kOtherPlaces = std::to_array<Place>({
    {"SystemDrive", "msys64/ucrt64/bin"},
    {"SystemDrive", "msys64/mingw64/bin"},
    {"SystemDrive", "mingw64/bin"},
    {"SystemDrive", "MinGW/bin"},
    {"ProgramFiles", "CodeBlocks/MinGW/bin"},
    {"ProgramFiles", "JetBrains/*/bin/mingw/bin"},
    {"ProgramFiles(x86)", "Embarcadero/Dev-Cpp/TDM-GCC-64/bin"},
    {"ProgramFiles(x86)", "Dev-Cpp/MinGW64/bin"},
    {"ProgramFiles", "nodejs"},
});

/// The numbers in a name, by which "jdk-17" comes after "jdk1.8.0" and "Python312" after
/// "Python39".
std::vector<int> version_in(const fs::path& folder) {
  std::string digits = folder.filename().string();
  std::replace_if(
      digits.begin(), digits.end(), [](char c) { return c < '0' || c > '9'; }, ' ');
  std::vector<int> numbers;
  for (const std::string_view word : words_of(digits))
    numbers.push_back(to_number<int>(word).value_or(0));
  return numbers;
}

std::string program_at(fs::path path) {
  if (!is_one_of(lower_case(path.extension().string()), {".exe", ".com", ".bat", ".cmd"}))
    path += ".exe";
  // Not std::filesystem, which cannot look at the aliases that the Store installs.
  const DWORD kind = GetFileAttributesW(path.c_str());
  if (kind == INVALID_FILE_ATTRIBUTES || (kind & FILE_ATTRIBUTE_DIRECTORY) != 0) return {};
  return absolute(path).make_preferred().string();
}

std::string program_under(const fs::path& base, std::string_view folder, const std::string& name) {
  const std::size_t star = folder.find('*');
  if (star == std::string_view::npos) return program_at(base / folder / name);
  const std::size_t start = folder.rfind('/', star) + 1;
  std::vector<fs::path> matches;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(base / folder.substr(0, start), missing)) {
    if (entry.path().filename().string().starts_with(folder.substr(start, star - start)))
      matches.push_back(entry.path());
  }
  std::sort(matches.begin(), matches.end(),
            [](const fs::path& a, const fs::path& b) { return version_in(a) > version_in(b); });
  for (const fs::path& match : matches) {
    std::string found =
        program_under(match, folder.substr(std::min(star + 2, folder.size())), name);
    if (!found.empty()) return found;
  }
  return {};
}

std::span<const Place> places_of(std::string_view name) {
  if (name.starts_with("java")) return kJavaPlaces;
  if (name.starts_with("py")) return kPythonPlaces;
  return kOtherPlaces;
}

/// Windows comes with a python.exe on PATH that only opens the Store. A Python from the Store is
/// found in its own folder.
bool is_store_stub(std::string_view folder, std::string_view name) {
  return contains(lower_case(folder), "windowsapps") && lower_case(name).starts_with("python");
}

}  // namespace

std::string find_program(const std::string& name) {
  if (name.find_first_of("/\\:") != std::string::npos) return program_at(name);
  const std::string folders = replaced(replaced(environment("PATH"), "\"", ""), ";", "\n");
  for (const std::string_view folder : lines_of(folders)) {
    if (folder.empty() || is_store_stub(folder, name)) continue;
    if (std::string path = program_at(fs::path(folder) / name); !path.empty()) return path;
  }
  return {};
}

std::string find_tool(const std::string& name) {
  if (std::string path = find_program(name); !path.empty()) return path;
  for (const auto& [variable, folder] : places_of(name)) {
    const std::string base = replaced(environment(variable), "\"", "");
    if (base.empty()) continue;
    if (std::string path = program_under(base + "\\", folder, name); !path.empty()) return path;
  }
  return {};
}

}  // namespace gridwalk::os
