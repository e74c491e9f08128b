#include "text/errors.hpp"

#include "text/unicode.hpp"

namespace gridwalk {
namespace {

std::string korean_for(std::error_code error) {
  using std::errc;
  if (error == errc::no_such_file_or_directory) return "그런 파일이나 폴더가 없습니다";
  if (error == errc::permission_denied) return "권한이 없습니다";
  if (error == errc::is_a_directory) return "파일이 아니라 폴더입니다";
  if (error == errc::not_a_directory) return "폴더가 아닙니다";
  if (error == errc::no_space_on_device) return "디스크가 가득 찼습니다";
  if (error == errc::read_only_file_system) return "읽기 전용 디스크입니다";
  return error.message();
}

}  // namespace

Text text_of(const std::exception& error) {
  const auto* translated = dynamic_cast<const InKorean*>(&error);
  return {error.what(), translated != nullptr ? translated->korean : error.what()};
}

Text with_reason(const char* english, const char* korean, std::string_view subject,
                 std::error_code error) {
  return Text{english, korean}.with(subject) +
         Text{": " + error.message(), ": " + korean_for(error)};
}

Text mismatch(const Text& subject, const Text& found, const Text& expected) {
  return Text{"{}: found {}, expected {}", "{0}: {2}이 와야 하는데 {1}이 나왔습니다"}.with(
      subject, found, expected);
}

Text wrong_value(std::string_view option, std::string_view typed, const Text& expected) {
  return mismatch(Text::verbatim(std::string(option)),
                  Text::verbatim("'" + printable_line(typed) + "'"), expected);
}

}  // namespace gridwalk
