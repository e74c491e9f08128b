// Builds real programs, and holds the replay of their logs to the boards that they print.
#include <map>

#include "run/build.hpp"
#include "run/native/array_declarations.hpp"
#include "run/program_runner.hpp"
#include "run/trace_log.hpp"
#include "support.hpp"

namespace gridwalk {
namespace {

constexpr double kAmpleSeconds = 60;

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

class TracedSource {
 public:
  TracedSource(const std::string& name, std::string_view text)
      : program_(build(folder_.path() / name, text)), runner_(supervisor_, program_, {}) {}

  Runner* operator->() { return &runner_; }

 private:
  Program build(const std::filesystem::path& file, std::string_view text) {
    os::write_file(file, text);
    Program program = build_program(supervisor_, folder_.path(),
                                    {.file = file,
                                     .language = language_of(file),
                                     .allowance = {{10, 512}, 10},
                                     .samples = {Sample{"1", "1"}, Sample{"2", "2"}},
                                     .warm = false,
                                     .sanitize = false});
    if (program.compile_error) throw std::runtime_error(*program.compile_error);
    return program;
  }

  os::Supervisor supervisor_;
  os::ScratchFolder folder_{supervisor_};
  Program program_;
  ProgramRunner runner_;
};

/// For each place, all the cells of a variable at every visit, as the programs here print them.
std::vector<std::string> cells_at_each_place(const ArrayLog& log, std::string_view name) {
  std::map<std::int64_t, std::string> seen;
  std::vector<std::int64_t> cells;
  int cols = 0;
  const auto look = [&](const std::vector<ArrayChange::Visit>& visits) {
    std::string text;
    for (const std::int64_t cell : cells) text += std::to_string(cell) + ' ';
    for (const auto [place, times] : visits) seen[place] += repeated(text, static_cast<int>(times));
  };
  for (const ArrayChange& change : log.changes) {
    look(change.visits);
    if (log.variables[change.variable].name != name) continue;
    if (change.renewal) {
      cols = change.renewal->cols;
      cells.assign(static_cast<std::size_t>(change.renewal->rows) * cols, change.renewal->fill);
    }
    for (const auto [at, value] : change.writes) cells.at(at.row * cols + at.col) = value;
  }
  look(log.last_visits);
  std::vector<std::string> texts;
  texts.reserve(seen.size());
  for (const auto& [place, text] : seen) texts.push_back(text);
  return texts;
}

std::vector<int> lines_that_write(const ArrayLog& log, std::string_view name, Position cell) {
  std::vector<int> lines;
  for (const ArrayChange& change : log.changes) {
    for (const ArrayChange::Write& write : change.writes) {
      if (log.variables[change.variable].name == name && !change.renewal && write.at == cell)
        lines.push_back(change.line.value_or(0));
    }
  }
  return lines;
}

/// Each of these programs reads a number, and shows `a` after every way of changing it. It stores a
/// 0 over the 0 in `b[1][0]` on line 3. Then it crashes for 3, and spins on line 2 for 4.
void expect_true_logs(const std::string& name, std::string_view text) {
  TracedSource program(name, text);
  const std::vector<std::string> inputs{"1\n", "3\n", "2\n"};
  const std::vector<ArrayLog> logs = program->trace_arrays(inputs, kAmpleSeconds);
  ASSERT_EQ(logs.size(), inputs.size());
  for (std::size_t index = 0; index < logs.size(); ++index) {
    const Execution run = program->run(inputs[index], Runner::Mode::ordinary, 0);
    EXPECT_EQ(logs[index].finished, inputs[index] != "3\n");
    EXPECT_THAT(lines_that_write(logs[index], "b", {1, 0}), ElementsAre(3));
    if (!logs[index].finished) continue;
    EXPECT_THAT(cells_at_each_place(logs[index], "a"), Contains(run.output));
  }
  EXPECT_EQ(program->spinning_line("4\n"), 2);
  EXPECT_EQ(program->spinning_line("1\n"), std::nullopt);
}

TEST(Tracing, FollowsPython) {
  expect_true_logs("a.py", R"(def spin(n):
    while n == 4: print(helper())
def idle(b): b[1][0] = 0
def helper(): return sum(i for i in range(3))
def show(): print("".join("%d " % x for row in a for x in row), end="")
import copy, heapq, sys
from collections import deque
sys.stdin = open("input.txt")
n = int(input())
idle([[1, 1], [0, 1]])
a = [[0] * 2] * 2; a[0][1] = n; show()
a = []
for _ in range(2): a.append([n, 5]); show()
row = a[1]; row[0] += 7; show()
a[0][0], a[1][-1] = a[1][-1], a[0][0]; show()
old, a = a, copy.deepcopy(a); old[0][0] = 99; show()
a[0] = deque([3, 4]); a[0].rotate(); show()
a[1][:] = [9, 8.0]; show()
list(map(list.sort, a[1:])); show()
heapq.heapreplace(a[1], 20); show()
for row in a: row += [True]
show()
a.reverse(); del a[0]; show()
a = list(zip(*a)); show()
spin(n)
exit(1 // (3 - n) * 0)
)");
}

TEST(Tracing, FollowsC) {
  expect_true_logs("a.c", R"(int helper(void), printf(const char*, ...), a[2][2], b[2][2];
void spin(int n) { while (n == 4) printf("%d", helper()); }
void idle(int* cell) { *cell = 0; }
int scanf(const char*, ...); void abort(void), exit(int);
void *memset(void*, int, __SIZE_TYPE__), *memcpy(void*, const void*, __SIZE_TYPE__);
void qsort(void*, __SIZE_TYPE__, __SIZE_TYPE__, int (*)(const void*, const void*));
int helper(void) { int sum = 0; for (int i = 0; i < 3; i++) sum += i; return sum; }
void show(void) { for (int i = 0; i < 4; i++) printf("%d ", a[i / 2][i % 2]); }
int less(const void* x, const void* y) { return *(int*)x - *(int*)y; }
int main(void) {
  scanf("%d", &a[0][1]); show();
  int n = a[0][1], other[2][2] = {{9, 8}, {7, 6}};
  idle(b[1]);
  a[1][1] += 5; show();
  memset(a[1], -1, sizeof a[1]); show();
  memcpy(a, other, sizeof a); show();
  qsort(a, 4, sizeof(int), less); show();
  spin(n);
  if (n == 3) abort();
  exit(0);
})");
}

TEST(Tracing, FollowsVectors) {
  expect_true_logs("a.cpp", R"(int helper(); long b[2][2];
void spin(int n) { while (n == 4) helper(); }
void idle() { b[1][0] = 0; }
#include <cstdio>
#include <vector>
using namespace std;
#define int long long
typedef vector<vector<int>> Board;
Board turned(Board copy);
signed helper() { vector<int> three(3); return three.size(); }
void show(const Board& board) { for (auto& row : board) for (int x : row) printf("%lld ", x); }
Board turned(Board copy) { swap(copy[0], copy[1]); return copy; }
signed main() {
  Board a(2, vector<int>(2));
  scanf("%lld", &a[0][1]); show(a);
  int n = a[0][1];
  idle();
  swap(a[0][1], a[1][0]); show(a);
  a = turned(a); show(a);
  a[1].assign(2, 7); show(a);
  for (auto& row : a) row.push_back(n);
  show(a);
  a.pop_back(); show(a);
  spin(n);
  if (n == 3) a.at(9);
})");
}

TEST(Tracing, FollowsJava) {
  expect_true_logs("Main.java", R"(package week1; import java.util.*; public class Main {
  static void spin(int n) { while (n == 4) System.out.println(helper()); }
  static void idle(boolean[][] b) { b[1][0] = false; }
  static int helper() { int sum = 0; for (int i = 0; i < 3; i++) sum += i; return sum; }
  static int[][] a = new int[2][2];
  static void show() { for (int[] row : a) for (int x : row) System.out.print(x + " "); }
  public static void main(String[] arguments) {
    int n = new Scanner(System.in).nextInt();
    idle(new boolean[2][2]);
    a[0][1] += n; show();
    int[] row = a[1]; Arrays.fill(row, 7); show();
    Arrays.fill(row, 1, 2, 4); show();
    Arrays.sort(row); show();
    System.arraycopy(row, 0, a[0], 1, 1); show();
    a[1] = row.clone(); row[0] = 99; show();
    a = new int[][] {a[1], a[1]};
    switch (n) { case 1: a[0][0]++; break; case 2: case 3: a[0][1]--; }
    switch (n) { case 1: case 1000: a[1][1] = 50; }
    try { a[0][2] = 1; } catch (RuntimeException outside) { show(); }
    spin(n);
    System.exit(1 / (3 - n) * 0);
  }
})");
}

TEST(Tracing, JavaCallThatThrewIsNotTakenForRecursion) {
  TracedSource program("Main.java", R"(public class Main {
  static void put(int[][] room, int row) { room[row][0] = 7; }
  public static void main(String[] arguments) {
    int[][] a = {{1}}, b = {{2}};
    try { put(a, -1); } catch (RuntimeException outside) {}
    put(b, 0);
  }
})");
  const ArrayLog log = program->trace_arrays({"1"}, kAmpleSeconds).at(0);
  std::vector<std::int64_t> named;
  for (const ArrayChange& change : log.changes) {
    if (log.variables[change.variable].name == "room" && change.renewal)
      named.push_back(change.renewal->fill);
  }
  EXPECT_THAT(named, ElementsAre(1, 2));
}

TEST(Tracing, FindsOnlyTheLoopOfJavaScript) {
  TracedSource program("a.js", R"(function helper() { for (let i = 0; i < 3; i++) Math.random(); }
for (let turn = 0; turn < 2; turn++) {
  while (turn === 0) { helper(); }
})");
  EXPECT_THAT(program->trace_arrays({""}, kAmpleSeconds), IsEmpty());
  EXPECT_EQ(program->spinning_line(""), 3);
}

TEST(Tracing, ForgetsWhatItCannotFollowAndCutsAnEndlessRun) {
  TracedSource program("a.py", R"(halves, unseen, kept = [[1]], [[1]], [[1]]
halves[0][0] /= 2
getattr(unseen[0], "append")(2)
n = int(input())
while n: kept[0][0] += 1
)");
  const std::vector<ArrayLog> logs = program->trace_arrays({"0", "1"}, kAmpleSeconds);
  ASSERT_EQ(logs.size(), 2);
  ASSERT_EQ(logs[0].variables.size(), 1);
  EXPECT_EQ(logs[0].variables[0].name, "kept");
  EXPECT_FALSE(logs[1].finished);
  EXPECT_THAT(logs[1].changes.size(), testing::AllOf(testing::Gt(100), testing::Le(100'000)));
}

TEST(Tracing, LeavesOutTheInputsThatItHasNoTimeFor) {
  TracedSource program("a.py", "kept = [[1]]\nn = int(input())\nwhile n: pass\n");
  const std::vector<ArrayLog> logs = program->trace_arrays({"0", "1", "1", "1", "0"}, 0.5);
  ASSERT_EQ(logs.size(), 5);
  EXPECT_TRUE(logs.front().finished);
  EXPECT_FALSE(logs.back().finished);
  EXPECT_GE(program->seconds_spent(), 0.5);
}

TEST(Tracing, TellsNothingOfARunThatDiffersFromTheJudgedOne) {
  TracedSource program("a.c", R"(int a[2][2], puts(const char*);
int main(void) {
#ifdef __OPTIMIZE__
  puts("judged");
#endif
})");
  EXPECT_THAT(program->trace_arrays({""}, kAmpleSeconds), IsEmpty());
}

TEST(ArrayDeclarations, AreToldFromWhatLooksLikeThem) {
  const auto watched = [](std::string_view text) {
    const std::string result =
        with_watches(adapt_source(text, SourceLanguage::cpp, Files::absent), true, true);
    std::string names;
    for (auto at = result.find("GRIDWALK_"); at != std::string::npos;
         at = result.find("GRIDWALK_", at + 1)) {
      const std::size_t start = result.find(", ", at);
      names += replaced(result.substr(start + 1, result.find(')', at) - start - 1), ",", "");
    }
    return names;
  };
  EXPECT_EQ(watched("int n, a[N + 1][f(2, 3)] = {{1, 2}}, *p[2][2], row[3], b[2][2];"), " a b");
  EXPECT_EQ(watched("#define vi vector<int>\nusing B = std::vector<vi>; B a(3, vi(3)), b;"),
            R"( a "" b "")");
  EXPECT_EQ(watched("void f(vector<string> a, int p[2][2]) { if (x) { bool b[2][2]; } }"),
            R"( a "f" b "f")");
  EXPECT_EQ(watched("struct S { int a[2][2]; }; extern int b[2][2]; vector<string> f(int n);"
                    "int g() { cout << a[0][0]; if (x) a[0][0]++; else a[1][1]; return a[0][0]; }"),
            "");
}

TEST(TraceLog, EndsAtTheFirstRecordThatIsCutOrDamaged) {
  const std::string sound = "variable n a\nrenew 0 1 2 2 0\n";
  EXPECT_TRUE(read_array_log(sound + "end\n").finished);
  for (const char* rest : {"write 0 1 0 0 5", "write 0 1 2 0 5\nend\n", "write 1 1 0 0 5\nend\n"}) {
    const ArrayLog log = read_array_log(sound + rest);
    EXPECT_EQ(log.changes.size(), 1) << rest;
    EXPECT_FALSE(log.finished) << rest;
  }
}

TEST(TraceLog, KeepsTheVisitsOfAForgottenVariable) {
  const ArrayLog log = read_array_log(
      "variable n a\nvisits 7 2\nrenew 0 1 1 1 0\nvariable t b f\nvisits 7 1\nrenew 1 2 1 1 0\n"
      "forget 0\n");
  ASSERT_EQ(log.changes.size(), 1);
  EXPECT_EQ(log.variables.at(log.changes[0].variable).scope, "f");
  EXPECT_EQ(log.changes[0].visits.at(0).times, 3);
}

TEST(TraceLog, NamesNoLoopThatTheProgramLeaves) {
  const std::string places = "place 0 0 1\nplace 1 0 5\nplace 2 0 9\n";
  EXPECT_EQ(read_spinning_line(places + repeated("visits 1 9\n", 4)), 5);
  EXPECT_EQ(read_spinning_line(places + repeated("visits 1 9\n", 3) + "visits 2 9\n"),
            std::nullopt);
}

}  // namespace
}  // namespace gridwalk
