#include <thread>

#include "os/file.hpp"
#include "run/build_cache.hpp"
#include "run/java/java_outline.hpp"
#include "run/source_text.hpp"
#include "support.hpp"

namespace gridwalk {
namespace {

namespace fs = std::filesystem;

std::string adapted(SourceLanguage language, std::string_view source) {
  return adapt_source(source, language, Files::redirected).text;
}

TEST(AdaptSource, PointsFilesAtTheCaseAndLeavesOtherTextAlone) {
  using enum SourceLanguage;
  EXPECT_EQ(adapted(c, R"(freopen("C:\\Users\\me\\in", "r", stdin);)"),
            R"(freopen("/dev/stdin", "r", stdin);)");
  EXPECT_EQ(adapted(c, R"(freopen("/home/me/o.txt", "w", stdout);)"),
            R"(freopen("/dev/stdout", "w", stdout);)");
  EXPECT_EQ(adapted(python, "log = open('logs/run.txt', 'a')"),
            R"(log = open("scratch.txt", 'a'))");
  EXPECT_EQ(adapted(python, "name = '../탈주범검거.txt'"), "name = '/dev/stdin'");
  for (const char* same : {"// freopen(\"a.txt\")", R"(char q = '"'; puts("a b");)",
                           "/* \"a.txt\" */ int n = 1'000;"}) {
    EXPECT_EQ(adapted(cpp, same), same);
  }
}

TEST(AdaptSource, ReplacesAPathHoweverItIsPutTogether) {
  using enum SourceLanguage;
  EXPECT_EQ(adapted(python, "f = open(BASE + 'in%d.txt' % max(1, 2), 'r')"),
            "f = open(\"/dev/stdin\", 'r')");
  EXPECT_EQ(adapted(python, "p = here.with_name('a.txt'); open(p)"),
            "p = here.with_name('a.txt'); open(\"/dev/stdin\")");
  EXPECT_EQ(adapted(java, R"(PrintWriter w; new Scanner(new File("res", "a.txt"));)"),
            R"(PrintWriter w; new Scanner(new File("/dev/stdin"));)");
  EXPECT_EQ(adapted(java, R"(System.setIn(Main.class.getResourceAsStream("a"));)"),
            "System.setIn(System.in);");
  EXPECT_EQ(adapted(javascript, "readFileSync(linux ?\n'./dev/stdin' : 'a')"),
            "readFileSync(\"/dev/stdin\"\n)");
  for (const char* own : {"open('/var/tmp/log.txt', 'a')", "open('/proc/self/status')"})
    EXPECT_EQ(adapted(python, own), own);
  EXPECT_EQ(adapted(cpp, "bool open(int a, int b);"), "bool open(int a, int b);");
  EXPECT_EQ(adapted(python, "open(0); open(sys.stdin.fileno())"),
            "open(0); open(sys.stdin.fileno())");
}

TEST(AdaptSource, WithoutFilesOnlyThoseOfThisMachineAreTouched) {
  const auto hidden = [](std::string_view text) {
    return adapt_source(text, SourceLanguage::python, Files::absent).text;
  };
  EXPECT_EQ(hidden("open('in.txt' if mine else 0)"), "open('in.txt' if mine else 0)");
  EXPECT_EQ(hidden("open('/home/me/in.txt')"), "open('/absent//home/me/in.txt')");
  EXPECT_EQ(hidden("sys.stdout = open(home + 'out', 'w')"),
            "sys.stdout = open(\"scratch.txt\", 'w')");
}

TEST(AdaptSource, MendsPastedSpacesOnlyInCode) {
  EXPECT_EQ(adapted(SourceLanguage::python, "if\u00A0x:\r\n\u00A0\u200Bprint('\u00A0')"),
            "if x:\n print('\u00A0')");
}

TEST(OutlineJava, FindsTheClassThatHasMain) {
  const JavaOutline outline = outline_java(
      adapt_source(
          "package a.b; // class Wrong\nclass Node { }\npublic final class 풀이 { enum D { A } "
          "static class In { public static void main(String[] a) { } } }",
          SourceLanguage::java, Files::absent)
          .code);
  EXPECT_EQ(outline.package, "a.b");
  EXPECT_EQ(outline.public_class, "풀이");
  EXPECT_EQ(outline.class_to_run("Main"), "풀이$In");
}

class Cache : public testing::Test {
 protected:
  void SetUp() override { os::make_folders(root / "made/deep"); }
  void TearDown() override { fs::remove_all(root); }

  fs::path root = os::make_unique_folder(fs::temp_directory_path());
  BuildCache cache{root / "cache", 10'000};
};

TEST_F(Cache, RestoresOnlyAnIntactEntryOfTheSameKey) {
  os::write_file(root / "made/deep/a.class", "bytes\n");
  cache.store("key", root / "made");
  EXPECT_FALSE(cache.restore("other", root / "out"));
  ASSERT_TRUE(cache.restore("key", root / "out"));
  EXPECT_EQ(os::read_file(root / "out/deep/a.class"), "bytes\n");

  const fs::path entry = fs::directory_iterator(root / "cache")->path();
  os::write_file(entry, replaced(os::read_file(entry), "bytes", "bites"));
  EXPECT_FALSE(cache.restore("key", root / "out"));
}

TEST_F(Cache, KeepsApartTheBuildsThatThreadsStoreAtOnce) {
  constexpr int kEach = 100;
  const BuildCache roomy(root / "cache");
  const auto store_all = [&](const std::string& kind) {
    os::make_folders(root / kind);
    os::write_file(root / kind / "program", repeated(kind, 2000));
    for (int i = 0; i < kEach; ++i) roomy.store(kind + std::to_string(i), root / kind);
  };
  std::thread other(store_all, "sanitized");
  store_all("plain");
  other.join();
  for (const std::string kind : {"plain", "sanitized"}) {
    for (int i = 0; i < kEach; ++i)
      ASSERT_TRUE(roomy.restore(kind + std::to_string(i), root / "out")) << kind << i;
  }
}

TEST_F(Cache, StaysWithinItsSize) {
  os::write_file(root / "made/program", std::string(1000, 'x'));
  for (int key = 0; key < 30; ++key) cache.store(std::to_string(key), root / "made");
  EXPECT_EQ(std::distance(fs::directory_iterator(root / "cache"), {}), 9);
}

}  // namespace
}  // namespace gridwalk
