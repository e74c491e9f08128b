// The least that a program needs, for linking one layer with only those that it declares.
#include "problem/catalog.hpp"

std::span<const gridwalk::CatalogEntry> gridwalk::catalog() { return {}; }

int main() { return 0; }
