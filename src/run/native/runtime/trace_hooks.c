// Linked with a learner's program in place of the sanitizers' libraries. The compiler has put in a
// call for each basic block, each store, and each entry to and exit from a function.
//
// The protocol is in tracer.hpp. GRIDWALK_SITES names the table of call_sites.hpp.
#include <signal.h>
#include <time.h>

#include "trace_arrays.h"

enum { kInHeader = -1, kMostDepth = 200000, kIntervalNanoseconds = 20000000 };

/// A call that has not returned.
typedef struct {
  Site* site;
  int line;         // The innermost of the learner's.
  int unseen_line;  // For a caller without hooks, such as qsort, which goes on afterwards.
} Call;

static Site** sites;  // By their offset from `first_address`.
static uintptr_t first_address;
static size_t address_count;
static Site foreign_site;
static Call calls[kMostDepth];
static int depth;

static bool follows_arrays;
static bool is_deaf = true;  // The tracer calls instrumented code too.

/// A hook comes before its store, so the value can only be read at the next hook.
static struct {
  const char* start;
  size_t size;
  int line;
} last_store;
static int unseen_line;  // Of a call since the last hook that may have written without any.

#define CALLER site_at(__builtin_return_address(0))

static Site* site_at(const void* address) {
  const uintptr_t offset = (uintptr_t)address - first_address;
  return offset < address_count && sites[offset] ? sites[offset] : &foreign_site;
}

static int line_of(const Site* site) { return site->line ? site->line : calls[depth].line; }

static void resume_at(const Site* site) {
  unseen_line = site->unseen_line == kInHeader ? line_of(site) : site->unseen_line;
}

/// Logs what the program has done since the last hook.
static void catch_up(const Site* site) {
  if (!follows_arrays) return;
  is_deaf = true;
  if (last_store.size > 0) log_stores(last_store.start, last_store.size, last_store.line);
  last_store.size = 0;
  if (unseen_line) mark_all_stale(unseen_line);
  if (any_is_stale && site->line) read_the_stale();
  resume_at(site);
  is_deaf = false;
}

static long long nanoseconds_now(void) {
#ifdef _WIN32
  return clock() * (1000000000LL / CLOCKS_PER_SEC);  // Not CPU time there, and no timespec_get.
#else
  struct timespec now;
  timespec_get(&now, TIME_UTC);
  return now.tv_sec * 1000000000LL + now.tv_nsec;
#endif
}

/// The run may be killed at any time.
static void flush_if_due(void) {
  static long long due;
  const long long nanoseconds = nanoseconds_now();
  if (nanoseconds < due) return;
  if (due > 0 && !follows_arrays) log_visits();
  due = nanoseconds + kIntervalNanoseconds;
  fflush(log_file);
}

static void visit(Site* site) {
  static unsigned visits;
  if (!site->line) return;
  count_visit(site);
  if (++visits % 64 == 0) flush_if_due();
}

static void note_store(const Site* site, const void* start, size_t size) {
  if (is_deaf) return;
  catch_up(site);
  last_store.start = start;
  last_store.size = size;
  last_store.line = line_of(site);
}

void __sanitizer_cov_trace_pc(void) {
  Site* site = CALLER;
  if (is_deaf || site == &foreign_site) return;
  catch_up(site);
  visit(site);
}

void __tsan_func_entry(const void* return_address) {
  if (is_deaf) return;
  Site* caller = site_at(return_address);
  const int interrupted = unseen_line;
  catch_up(caller);
  resume_at(CALLER);
  if (CALLER->line) visit(caller);
  visit(CALLER);
  if (depth + 1 == kMostDepth) cut_log();
  calls[depth + 1] = (Call){caller, line_of(caller), interrupted};
  ++depth;
}

void __tsan_func_exit(void) {
  if (is_deaf || depth == 0) return;
  catch_up(CALLER);
  visit(CALLER);
  const Call* call = &calls[depth--];
  resume_at(call->site);
  if (call->site == &foreign_site) unseen_line = call->unseen_line;
}

void* gridwalk_watch(const gridwalk_array* array) {
  if (is_deaf || !follows_arrays) return NULL;
  catch_up(CALLER);
  is_deaf = true;
  Watch* watch = start_watch(array, line_of(CALLER));
  is_deaf = false;
  return watch;
}

void gridwalk_unwatch(void* const* watch) {
  if (is_deaf || !*watch) return;
  catch_up(CALLER);
  is_deaf = true;
  read_the_stale();
  end_watch(*watch, line_of(CALLER));
  is_deaf = false;
}

#define ACCESS_HOOKS(size)                                            \
  void __tsan_read##size(void* at) { (void)at; }                      \
  void __tsan_unaligned_read##size(void* at) { (void)at; }            \
  void __tsan_write##size(void* at) { note_store(CALLER, at, size); } \
  void __tsan_unaligned_write##size(void* at) { note_store(CALLER, at, size); }
ACCESS_HOOKS(1)
ACCESS_HOOKS(2)
ACCESS_HOOKS(4)
ACCESS_HOOKS(8)
ACCESS_HOOKS(16)

void __tsan_write_range(void* at, size_t size) { note_store(CALLER, at, size); }
void __tsan_read_range(void* at, size_t size) { (void)at, (void)size; }
void __tsan_vptr_read(void* at) { (void)at; }
void __tsan_vptr_update(void* at, void* table) { (void)at, (void)table; }
void __tsan_init(void) {}

// The linker's --wrap leads these here, and newer Clangs call them by the second name.
#define BULK_HOOKS(name, Source)                            \
  void* __real_##name(void* to, Source from, size_t size);  \
  void* __wrap_##name(void* to, Source from, size_t size) { \
    note_store(CALLER, to, size);                           \
    return __real_##name(to, from, size);                   \
  }                                                         \
  void* __tsan_##name(void* to, Source from, size_t size) { \
    note_store(CALLER, to, size);                           \
    return __real_##name(to, from, size);                   \
  }
BULK_HOOKS(memset, int)
BULK_HOOKS(memcpy, const void*)
BULK_HOOKS(memmove, const void*)

// What static locals and shared_ptr need.
#define ATOMIC_HOOKS(bits)                                                                        \
  int##bits##_t __tsan_atomic##bits##_load(const int##bits##_t* at, int order) {                  \
    return (void)order, __atomic_load_n(at, __ATOMIC_SEQ_CST);                                    \
  }                                                                                               \
  int##bits##_t __tsan_atomic##bits##_fetch_add(int##bits##_t* at, int##bits##_t by, int order) { \
    return (void)order, __atomic_fetch_add(at, by, __ATOMIC_SEQ_CST);                             \
  }
ATOMIC_HOOKS(8)
ATOMIC_HOOKS(32)
ATOMIC_HOOKS(64)

static void read_sites(FILE* table) {
  long first = 0;
  long last = 0;
  if (fscanf(table, "%ld %ld", &first, &last) != 2) cut_log();
  first_address = (uintptr_t)&__sanitizer_cov_trace_pc + first;
  address_count = last - first + 1;
  sites = allocate(address_count * sizeof *sites);
  Site site = {0};
  long entry = 0;
  while (fscanf(table, "%ld %ld %d %d", &site.place, &entry, &site.line, &site.unseen_line) == 4) {
    *(sites[site.place] = allocate(sizeof site)) = site;
    if (site.line && !follows_arrays) LOG("place %ld %ld %d\n", site.place, entry, site.line);
  }
}

static void end_log(void) {
  catch_up(&foreign_site);
  is_deaf = true;
  read_the_stale();
  for (int index = 0; index < variable_count; ++index) forget_if_missed(&variables[index]);
  log_visits();
  LOG("end\n");
  fflush(log_file);
}

static void on_crash(int signal_number) {
  (void)signal_number;
  cut_log();
}

/// Before the constructors of the program's globals, so that end_log comes after their destructors.
__attribute__((constructor(101))) static void start_log(void) {
  follows_arrays = strcmp(getenv("GRIDWALK_FOLLOW"), "arrays") == 0;
  log_file = fopen(getenv("GRIDWALK_LOG"), "wb");
  FILE* table = fopen(getenv("GRIDWALK_SITES"), "r");
  if (!log_file || !table) _Exit(1);
  read_sites(table);
  fclose(table);
  atexit(end_log);
  signal(SIGSEGV, on_crash);
  signal(SIGABRT, on_crash);
  signal(SIGFPE, on_crash);
  signal(SIGILL, on_crash);
  is_deaf = false;
}
