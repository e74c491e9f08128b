// Included before a learner's source, whose array declarations are followed by these macros.
// It includes nothing and names only gridwalk_..., so that it cannot clash with that source.
#pragma once

typedef __SIZE_TYPE__ gridwalk_size;

typedef struct {
  const void* cells;
  gridwalk_size length;
  const void* holder;  // The vector or string that points at the cells.
} gridwalk_row;

typedef struct {
  const char* name;
  const char* scope;
  char kind;  // Signed 'i', unsigned 'u', truth 't', character 'c', packed bit 'b', or 0 for none.
  gridwalk_size cell_size;
  const void* object;
  gridwalk_size object_size;
  gridwalk_size holder_size;
  // For rows that may move. Without these, `object` is all cells, in rows of `holder_size` bytes.
  gridwalk_size (*count_rows)(const void* object);
  gridwalk_row (*row_at)(const void* object, gridwalk_size index);
} gridwalk_array;

#ifdef __cplusplus
extern "C" {
#endif
void* gridwalk_watch(const gridwalk_array* array);
void gridwalk_unwatch(void* const* watch);
#ifdef __cplusplus
}
#endif

// clang-format off
// `signed` is for int, which many sources define as long long.
#define GRIDWALK_KINDS(each)                                                                  \
  each(char, 'c') each(signed char, 'i') each(short, 'i') each(signed, 'i') each(long, 'i')   \
  each(long long, 'i') each(unsigned char, 'u') each(unsigned short, 'u') each(unsigned, 'u') \
  each(unsigned long, 'u') each(unsigned long long, 'u')
// clang-format on

#define GRIDWALK_FLAT(array, scope)                                                 \
  {                                                                                 \
#array, scope, GRIDWALK_KIND(array[0][0]),                                      \
        sizeof array[0][0], (const void*)array, sizeof array, sizeof array[0], 0, 0 \
  }

#ifndef __cplusplus

#define GRIDWALK_CASE(type, kind) \
  type:                           \
  kind,
#define GRIDWALK_KIND(cell) _Generic(cell, GRIDWALK_KINDS(GRIDWALK_CASE) _Bool : 't', default : 0)
#define GRIDWALK_GLOBAL(id, array)                               \
  __attribute__((constructor)) static void gridwalk_##id(void) { \
    gridwalk_watch(&(gridwalk_array)GRIDWALK_FLAT(array, ""));   \
  }
#define GRIDWALK_LOCAL(id, array, scope)                           \
  __attribute__((cleanup(gridwalk_unwatch))) void* gridwalk_##id = \
      gridwalk_watch(&(gridwalk_array)GRIDWALK_FLAT(array, scope));

#else

template <class Cell>
struct gridwalk_cell {
  static constexpr char gridwalk_kind = 0;
};
#define GRIDWALK_CASE(type, kind)               \
  template <>                                   \
  struct gridwalk_cell<type> {                  \
    static constexpr char gridwalk_kind = kind; \
  };
GRIDWALK_KINDS(GRIDWALK_CASE)
GRIDWALK_CASE(bool, 't')

template <class Cell>
constexpr char gridwalk_kind_at(const Cell*) {
  return gridwalk_cell<Cell>::gridwalk_kind;
}
#define GRIDWALK_KIND(cell) gridwalk_kind_at(&cell)

template <class Item, gridwalk_size count>
gridwalk_size gridwalk_length(const Item (&)[count]) {
  return count;
}
template <class Items>
gridwalk_size gridwalk_length(const Items& items) {
  return items.size();
}

template <class Item, gridwalk_size count>
const Item* gridwalk_items(const Item (&items)[count]) {
  return items;
}
template <class Items>
auto gridwalk_items(const Items& items) -> decltype(items.data()) {
  return items.data();
}
struct gridwalk_bits {};
GRIDWALK_CASE(gridwalk_bits, 'b')
// libstdc++'s vector<bool>.
template <class Bits>
auto gridwalk_items(const Bits& bits) -> decltype(bits.begin()._M_p, (const gridwalk_bits*)0) {
  return (const gridwalk_bits*)bits.begin()._M_p;
}

template <class Rows>
auto gridwalk_nested(const Rows* rows, const char* name, const char* scope)
    -> decltype(gridwalk_items(*gridwalk_items(*rows)), gridwalk_array()) {
  const decltype(gridwalk_items(*gridwalk_items(*rows))) cell = nullptr;
  return {name,
          scope,
          gridwalk_kind_at(cell),
          sizeof *cell,
          rows,
          sizeof *rows,
          sizeof *gridwalk_items(*rows),
          [](const void* object) { return gridwalk_length(*(const Rows*)object); },
          [](const void* object, gridwalk_size index) {
            const auto& row = gridwalk_items(*(const Rows*)object)[index];
            return gridwalk_row{gridwalk_items(row), gridwalk_length(row), &row};
          }};
}
inline gridwalk_array gridwalk_nested(...) { return {}; }

struct gridwalk_guard {
  explicit gridwalk_guard(const gridwalk_array& array) : watch(gridwalk_watch(&array)) {}
  ~gridwalk_guard() { gridwalk_unwatch(&watch); }
  void* watch;
};

#define GRIDWALK_LOCAL(id, array, scope) \
  gridwalk_guard gridwalk_##id(gridwalk_array GRIDWALK_FLAT(array, scope));
#define GRIDWALK_GLOBAL(id, array) GRIDWALK_LOCAL(id, array, "")
#define GRIDWALK_NESTED(id, array, scope) \
  gridwalk_guard gridwalk_##id(gridwalk_nested(&array, #array, scope));

#endif
