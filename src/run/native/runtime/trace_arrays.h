// Follows the arrays that a program has declared, and logs their changes. Part of trace_hooks.c.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "trace_log.h"
#include "trace_watch.h"

enum {
  kMostVariables = 256,
  kMostRows = 5000,
  kMostCells = 5000000,
  kMostRenewedCells = 150000,  // A local that is never initialised is new noise at every call.
  kMostIdleStores = 3000,      // Clearing a huge array that is clear already would fill the log.
};

typedef struct {
  const char* cells;
  size_t length;
  size_t size;   // In bytes.
  char* logged;  // Its bytes as the log has them.
} Row;

typedef struct Watch {
  gridwalk_array array;
  struct Variable* variable;
  struct Watch* hidden;  // The same local, in the call that this one is inside.
  Row* rows;
  size_t row_count;
  size_t cols;
  const char* holders;
  const char* lowest;  // The bounds of all its rows.
  const char* highest;
  int stale_since;  // The line at which it may have changed unseen, or 0.
} Watch;

typedef struct Variable {
  const char* name;
  const char* scope;
  Watch* watch;  // Null while it is out of scope, and once it is forgotten.
  long renewed_cells;
  bool is_forgotten;
} Variable;

static Variable variables[kMostVariables];
static int variable_count;
static bool any_is_stale;
static long idle_stores;

static int number_of(const Watch* watch) { return (int)(watch->variable - variables); }

static void forget(Variable* variable) {
  LOG("forget %d\n", (int)(variable - variables));
  variable->is_forgotten = true;
  variable->watch = NULL;
}

static void* allocate(size_t size) {
  void* memory = calloc(size + 1, 1);
  if (!memory) cut_log();
  return memory;
}

static long long value_in(const Watch* watch, const char* cells, size_t col) {
  if (watch->array.kind == 'b') return cells[col / 8] >> col % 8 & 1;
  const bool is_signed = watch->array.kind == 'i' || watch->array.kind == 'c';
  switch (watch->array.cell_size) {
    case 1: return is_signed ? ((const int8_t*)cells)[col] : ((const uint8_t*)cells)[col];
    case 2: return is_signed ? ((const int16_t*)cells)[col] : ((const uint16_t*)cells)[col];
    case 4:
      return is_signed ? (long long)((const int32_t*)cells)[col] : ((const uint32_t*)cells)[col];
    default: return ((const int64_t*)cells)[col];
  }
}

static long long value_at(const Watch* watch, const Row* row, size_t col) {
  return col < row->length ? value_in(watch, row->cells, col) : 0;
}

static long long logged_at(const Watch* watch, const Row* row, size_t col) {
  return col < row->length ? value_in(watch, row->logged, col) : 0;
}

static bool is_as_logged(const Row* row) {
  return row->size == 0 || memcmp(row->cells, row->logged, row->size) == 0;
}

static void note_logged(Row* row) {
  if (!row->logged) row->logged = allocate(row->size);
  if (row->size > 0) memcpy(row->logged, row->cells, row->size);
}

static void free_rows(Row* rows, size_t count) {
  for (size_t r = 0; r < count; ++r) free(rows[r].logged);
  free(rows);
}

/// Replaces its rows, which the caller frees. Forgets an array that is too large to be a board.
static bool find_rows(Watch* watch) {
  const gridwalk_array* array = &watch->array;
  const size_t count = array->count_rows ? array->count_rows(array->object)
                                         : array->object_size / array->holder_size;
  watch->row_count = count <= kMostRows ? count : 0;
  watch->rows = allocate(watch->row_count * sizeof(Row));
  watch->cols = 0;
  watch->holders = watch->lowest = watch->highest = NULL;
  for (size_t r = 0; r < watch->row_count; ++r) {
    const char* flat = (const char*)array->object + r * array->holder_size;
    const gridwalk_row found =
        array->row_at ? array->row_at(array->object, r)
                      : (gridwalk_row){flat, array->holder_size / array->cell_size, flat};
    const size_t size =
        array->kind == 'b' ? (found.length + 7) / 8 : found.length * array->cell_size;
    const Row row = watch->rows[r] = (Row){found.cells, found.length, size, NULL};
    if (r == 0) watch->holders = found.holder;
    if (size == 0) continue;
    if (row.length > watch->cols) watch->cols = row.length;
    if (!watch->lowest || row.cells < watch->lowest) watch->lowest = row.cells;
    if (row.cells + size > watch->highest) watch->highest = row.cells + size;
  }
  if (count > kMostRows || watch->cols > kMostCells || count * watch->cols > kMostCells)
    forget(watch->variable);
  return !watch->variable->is_forgotten;
}

static void log_renewal(Watch* watch, int line) {
  const long long fill = watch->row_count > 0
                             ? value_at(watch, &watch->rows[watch->row_count / 2], watch->cols / 2)
                             : 0;
  begin_change("renew", number_of(watch), line);
  LOG(" %ld %ld %lld", (long)watch->row_count, (long)watch->cols, fill);
  long* listed = &watch->variable->renewed_cells;
  const Row* blank = NULL;
  for (size_t r = 0; r < watch->row_count && *listed <= kMostRenewedCells; ++r) {
    Row* row = &watch->rows[r];
    note_logged(row);
    if (blank && blank->length == row->length && !memcmp(blank->logged, row->logged, row->size))
      continue;
    const long before = *listed;
    for (size_t c = 0; c < watch->cols; ++c) {
      if (value_at(watch, row, c) == fill) continue;
      log_cell(r, c, value_at(watch, row, c));
      ++*listed;
    }
    if (*listed == before) blank = row;
  }
  end_change();
  if (*listed > kMostRenewedCells) forget(watch->variable);
}

static void log_differences(Watch* watch, const Row* old_rows, int line) {
  bool has_begun = false;
  for (size_t r = 0; r < watch->row_count; ++r) {
    Row* row = &watch->rows[r];
    const Row* old = &old_rows[r];
    const bool moved = row->cells != old->cells;
    if (!moved && row->length == old->length && is_as_logged(old)) continue;
    for (size_t c = 0; c < watch->cols; ++c) {
      if (!moved && value_at(watch, row, c) == logged_at(watch, old, c)) continue;
      if (!has_begun) begin_change("write", number_of(watch), line);
      has_begun = true;
      log_cell(r, c, value_at(watch, row, c));
    }
    note_logged(row);
  }
  if (has_begun) end_change();
}

/// Logs whatever has become of it. No vector may be halfway through a change.
static void read_again(Watch* watch, int line, bool is_new) {
  const Watch old = *watch;
  watch->stale_since = 0;
  if (!is_new && !watch->array.row_at) {
    log_differences(watch, watch->rows, line);
    return;
  }
  if (find_rows(watch)) {
    if (is_new || old.row_count != watch->row_count || old.cols != watch->cols) {
      log_renewal(watch, line);
    } else {
      log_differences(watch, old.rows, line);
      for (size_t r = 0; r < watch->row_count; ++r) note_logged(&watch->rows[r]);
    }
  }
  free_rows(old.rows, old.row_count);
}

static void mark_stale(Watch* watch, int line) {
  if (watch && !watch->stale_since) watch->stale_since = line > 0 ? line : -1;
  any_is_stale = true;
}

static void mark_all_stale(int line) {
  for (int index = 0; index < variable_count; ++index) mark_stale(variables[index].watch, line);
}

static void read_the_stale(void) {
  any_is_stale = false;
  for (int index = 0; index < variable_count; ++index) {
    Watch* watch = variables[index].watch;
    if (watch && watch->stale_since) read_again(watch, watch->stale_since, false);
  }
}

static bool overlaps(const char* start, const char* end, const void* other, size_t size) {
  return start < (const char*)other + size && (const char*)other < end;
}

/// Logs the cells of a row that lie between two addresses.
static void log_row_store(Watch* watch, size_t r, const char* start, const char* end, int line) {
  Row* row = &watch->rows[r];
  const size_t from = start > row->cells ? (size_t)(start - row->cells) : 0;
  const size_t to = end < row->cells + row->size ? (size_t)(end - row->cells) : row->size;
  const bool is_idle = memcmp(row->cells + from, row->logged + from, to - from) == 0;
  idle_stores = is_idle ? idle_stores + 1 : 0;
  if (idle_stores > kMostIdleStores) return;
  begin_change("write", number_of(watch), line);
  const size_t size = watch->array.cell_size;
  for (size_t c = from / size; c * size < to; ++c) log_cell(r, c, value_at(watch, row, c));
  memcpy(row->logged + from, row->cells + from, to - from);
  end_change();
}

static void log_store(Watch* watch, const char* start, const char* end, int line) {
  const gridwalk_array* array = &watch->array;
  bool is_in_one_row = false;
  if (start < watch->highest && watch->lowest < end) {
    if (watch->row_count > 1 && start <= watch->lowest && watch->highest <= end) {
      log_renewal(watch, line);
      return;
    }
    const bool is_flat = !array->row_at;
    size_t r = is_flat && start > watch->lowest ? (start - watch->lowest) / array->holder_size : 0;
    for (; r < watch->row_count && !is_in_one_row; ++r) {
      const Row* row = &watch->rows[r];
      if (!overlaps(start, end, row->cells, row->size)) continue;
      is_in_one_row = row->cells <= start && end <= row->cells + row->size;
      // A store of a word of bits does not tell which one was meant.
      if (array->kind == 'b') {
        mark_stale(watch, line);
      } else {
        log_row_store(watch, r, start, end, line);
      }
    }
  }
  if (array->row_at && !is_in_one_row &&
      (overlaps(start, end, array->object, array->object_size) ||
       overlaps(start, end, watch->holders, watch->row_count * array->holder_size)))
    mark_stale(watch, line);
}

/// The program has just written these bytes, which may be anywhere.
static void log_stores(const char* start, size_t size, int line) {
  for (int index = 0; index < variable_count; ++index) {
    Watch* watch = variables[index].watch;
    if (watch && !watch->stale_since) log_store(watch, start, start + size, line);
  }
}

static Variable* variable_for(const gridwalk_array* array) {
  for (Variable* known = variables; known < variables + variable_count; ++known) {
    if (!strcmp(known->name, array->name) && !strcmp(known->scope, array->scope)) return known;
  }
  if (variable_count == kMostVariables) return NULL;
  const char* kind = array->kind == 'c'                         ? "c"
                     : array->kind == 't' || array->kind == 'b' ? "t"
                                                                : "n";
  LOG("variable %s %s %s\n", kind, array->name, array->scope);
  variables[variable_count] = (Variable){.name = array->name, .scope = array->scope};
  return &variables[variable_count++];
}

static Watch* start_watch(const gridwalk_array* array, int line) {
  Variable* variable = array->kind && array->holder_size ? variable_for(array) : NULL;
  if (!variable || variable->is_forgotten) return NULL;
  Watch* watch = allocate(sizeof(Watch));
  *watch = (Watch){.array = *array, .variable = variable, .hidden = variable->watch};
  variable->watch = watch;
  read_again(watch, line, true);
  return watch;
}

/// The last defence against a way of writing that no hook sees.
static void forget_if_missed(Variable* variable) {
  for (size_t r = 0; variable->watch && r < variable->watch->row_count; ++r) {
    if (!is_as_logged(&variable->watch->rows[r])) forget(variable);
  }
}

static void end_watch(Watch* watch, int line) {
  Variable* variable = watch->variable;
  forget_if_missed(variable);
  if (!variable->is_forgotten) variable->watch = watch->hidden;
  if (variable->watch) read_again(variable->watch, line, true);
  free_rows(watch->rows, watch->row_count);
  free(watch);
}
