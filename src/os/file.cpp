#include "os/file.hpp"

#include <array>

#include "text/errors.hpp"

namespace gridwalk::os {

namespace fs = std::filesystem;

std::string read_file(const fs::path& path, std::size_t most) {
  FileReader file(path == "-" ? "./-" : path.string());
  std::string bytes;
  std::array<char, 16384> chunk{};
  while (const std::size_t count = file.read(chunk)) {
    bytes.append(chunk.data(), count);
    if (bytes.size() > most) {
      throw UsageError(
          Text{"{} is larger than {} MB", "{}이 {} MB보다 큽니다"}.with(path.string(), most >> 20));
    }
  }
  return bytes;
}

void make_folders(const fs::path& path) {
  std::error_code error;
  fs::create_directories(path, error);
  if (error)
    throw Failure(with_reason("cannot make the folder {}", "{} 폴더를 만들 수 없습니다",
                              path.string(), error));
}

}  // namespace gridwalk::os
