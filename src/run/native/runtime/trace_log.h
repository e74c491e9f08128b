// Writes the log that trace_log.hpp describes. Part of trace_hooks.c.
#pragma once

#include <stdio.h>
#include <stdlib.h>

enum { kMostChanges = 100000, kMostBytes = 8 << 20 };

/// The address that a call returns to. See call_sites.hpp.
typedef struct Site {
  long place;
  int line;
  int unseen_line;
  long visits;
  struct Site* next_visited;
} Site;

static FILE* log_file;
static long log_size;
static long change_count;
static Site* first_visited;
static Site** end_of_visited = &first_visited;

#define LOG(...) (log_size += fprintf(log_file, __VA_ARGS__))

static _Noreturn void cut_log(void) {
  fflush(log_file);
  _Exit(1);
}

static void count_visit(Site* site) {
  if (site->visits++ > 0) return;
  site->next_visited = NULL;
  *end_of_visited = site;
  end_of_visited = &site->next_visited;
}

static void log_visits(void) {
  if (!first_visited) return;
  LOG("visits");
  for (Site* site = first_visited; site; site = site->next_visited) {
    LOG(" %ld %ld", site->place, site->visits);
    site->visits = 0;
  }
  LOG("\n");
  first_visited = NULL;
  end_of_visited = &first_visited;
}

static void begin_change(const char* record, int variable, int line) {
  log_visits();
  LOG("%s %d %d", record, variable, line);
}

static void log_cell(size_t row, size_t col, long long value) {
  LOG(" %ld %ld %lld", (long)row, (long)col, value);
}

static void end_change(void) {
  LOG("\n");
  if (++change_count >= kMostChanges || log_size >= kMostBytes) cut_log();
}
