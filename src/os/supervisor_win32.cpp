#include "os/supervisor_win32.hpp"

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "core/failure.hpp"
#include "os/environment.hpp"

namespace gridwalk::os {

namespace fs = std::filesystem;

namespace {

constexpr const char* kLockFile = "gridwalk.lock";

bool is_ascii(const fs::path& path) {
  return std::all_of(path.native().begin(), path.native().end(),
                     [](wchar_t c) { return c < 0x80; });
}

/// Java and MinGW take their arguments in a legacy encoding, so they may be unable to name the
/// temporary folder of a user whose own name is in Hangul.
std::vector<fs::path> places_for_scratch() {
  const fs::path usual =
      filled_by([](wchar_t* text, DWORD room) { return GetTempPathW(room, text); });
  const fs::path shortened = filled_by(
      [&](wchar_t* text, DWORD room) { return GetShortPathNameW(usual.c_str(), text, room); });
  std::vector<fs::path> places{usual, shortened, environment("ProgramData")};
  std::erase_if(places, [](const fs::path& place) { return place.empty() || !is_ascii(place); });
  places.push_back(usual);
  return places;
}

/// A gridwalk that was killed had no chance to remove its own.
void remove_abandoned_scratch(const fs::path& place) {
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(place, ignored)) {
    if (entry.path().filename().native().starts_with(L"gridwalk-") &&
        DeleteFileW((entry.path() / kLockFile).c_str()) != 0)
      remove_tree(entry.path());
  }
}

fs::path make_scratch() {
  const std::vector<fs::path> places = places_for_scratch();
  for (auto place = places.begin();; ++place) {
    try {
      remove_abandoned_scratch(*place);
      return make_unique_folder(*place);
    } catch (const Failure&) {
      if (place + 1 == places.end()) throw;
    }
  }
}

/// Raises the stack that a program's header asks for. Returns false if it asks for that already.
bool raise_stack(std::string& image, std::uint32_t bytes) {
  const auto field_at = [&](std::size_t offset) {
    std::uint32_t field = 0;
    if (offset + sizeof field <= image.size()) std::memcpy(&field, &image[offset], sizeof field);
    return field;
  };
  // A 32-bit header has it at the same place as the low half of a 64-bit one's.
  const std::size_t header = field_at(offsetof(IMAGE_DOS_HEADER, e_lfanew));
  const std::size_t stack =
      header + offsetof(IMAGE_NT_HEADERS64, OptionalHeader.SizeOfStackReserve);
  if (field_at(header) != IMAGE_NT_SIGNATURE || field_at(stack) == 0 || field_at(stack) >= bytes)
    return false;
  std::memcpy(&image[stack], &bytes, sizeof bytes);
  return true;
}

}  // namespace

Supervisor::Processes::Processes(fs::path scratch)
    : scratch_(std::move(scratch)),
      lock_(CreateFileW((scratch_ / kLockFile).c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW,
                        FILE_ATTRIBUTE_NORMAL, nullptr)) {
  // Children inherit this: a crash or a missing DLL is to end them, and not open a dialog box.
  SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
}

fs::path Supervisor::Processes::file_for(const fs::path& program, std::int64_t stack_megabytes) {
  // What we built is small, and Node is told of its stack. Others get a copy when they overflow.
  if (is_ours(program) || program.stem() == "node") deepen(program, stack_megabytes);
  const std::lock_guard lock(copying_);
  const auto copy = copies_.find({program, stack_megabytes});
  return copy == copies_.end() ? program : copy->second;
}

bool Supervisor::Processes::deepen(const fs::path& program, std::int64_t stack_megabytes) try {
  const std::lock_guard lock(copying_);
  const auto [entry, is_new] = copies_.try_emplace({program, stack_megabytes}, program);
  if (!is_new) return entry->second != program;
  std::string image = read_file(program, std::size_t{256} << 20);
  if (!raise_stack(image, static_cast<std::uint32_t>(stack_megabytes << 20))) return false;
  const fs::path copy =
      make_unique_folder(is_ours(program) ? program.parent_path() : scratch_) / program.filename();
  write_file(copy, image);
  entry->second = copy;
  return true;
} catch (const std::runtime_error&) {
  return false;
}

Supervisor::Supervisor()
    : scratch_(make_scratch()), processes_(std::make_unique<Processes>(scratch_)) {}

Supervisor::~Supervisor() {
  processes_.reset();
  // A process that has been ended holds its files a moment longer.
  std::error_code ignored;
  for (int millis = 1; remove_tree(scratch_), millis < 1000 && exists(scratch_, ignored);
       millis *= 2)
    Sleep(millis);
}

}  // namespace gridwalk::os
