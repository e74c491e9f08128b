// What gridwalk does for Windows that any system can test.
#include "report/shell.hpp"
#include "run/as_on_linux.hpp"
#include "support.hpp"
#include "term/ascii_symbols.hpp"

namespace gridwalk {
namespace {

std::string linuxed(SourceLanguage language, std::string_view source) {
  const AdaptedSource result =
      as_on_linux(adapt_source(source, language, Files::redirected), language);
  EXPECT_EQ(result.code.size(), result.text.size());
  return result.text;
}

TEST(AsOnLinux, GivesLongItsSixtyFourBits) {
  using enum SourceLanguage;
  EXPECT_EQ(linuxed(c, R"(unsigned long n = 1L << 40, m = 0x1UL; scanf("%ld %5lu", &n, &m);)"),
            R"(unsigned long long n = 1LL << 40, m = 0x1ULL; scanf("%lld %5llu", &n, &m);)");
  EXPECT_EQ(linuxed(cpp, "vector<long> v{LONG_MAX}; long int a;"),
            "vector<long long> v{LLONG_MAX}; long long int a;");
  EXPECT_EQ(linuxed(c, "#define ll long long\nlong a;"), "#define ll long long\nlong long a;");
  for (
      const char* same :
      {"long long a = 1LL; long double b = 1.5L + 1e5L + 1e-9L; long\nlong c; long unsigned long d;",
       R"(int along, x1l; printf("%lld %lf 5l long", 1ll, 2.0); // long)"}) {
    EXPECT_EQ(linuxed(cpp, same), same);
  }
}

TEST(AsOnLinux, TakesTheBranchThatTheJudgeTakes) {
  using enum SourceLanguage;
  EXPECT_EQ(linuxed(javascript, "p = process.platform === 'linux' ? '/dev/stdin' : 0"),
            "p = 'linux' === 'linux' ? '../case' : 0");
  EXPECT_EQ(linuxed(python, "if os.name == 'nt': debug()"), "if 'posix' == 'nt': debug()");
  EXPECT_EQ(linuxed(c, "#ifdef _WIN32\n#endif"), "#ifdef GRIDWALK_NEVER_DEFINED\n#endif");
}

std::string on_windows(const CommandLine& words) {
  return shell_command(words, {}, System::windows);
}

TEST(WindowsCommand, IsOneLineForCmdAndPowerShell) {
  EXPECT_EQ(on_windows({"gridwalk", "check", R"(C:\풀이\a.py)"}), R"(gridwalk check C:\풀이\a.py)");
  EXPECT_EQ(on_windows({R"(C:\내 도구\gridwalk.exe)", "a&b (1).py", R"(my cases\)"}),
            R"(C:\"내 도구\gridwalk.exe" "a&b (1).py" "my cases\\")");
  EXPECT_EQ(on_windows({"gridwalk", "$a.py", "%PATH%.py"}),
            R"(gridwalk --% "$a.py" ""%"PATH"%".py")");
}

TEST(WindowsCommand, IsLeftOutWhereNoLineSuitsBoth) {
  EXPECT_EQ(on_windows({"gridwalk", "say \"a\""}), "");
  EXPECT_EQ(on_windows({"gridwalk", "a\nb"}), "");
  EXPECT_EQ(shell_command({"gridwalk"}, "1 2\n", System::windows), "");
}

TEST(AsciiSymbols, ReplaceWhatAKoreanConsoleDrawsWide) {
  EXPECT_EQ(with_ascii_symbols("┌─┐ ▲·→ 주사위"), "+-+ ^.> 주사위");
}

}  // namespace
}  // namespace gridwalk
