#pragma once

#include "run/source_text.hpp"

namespace gridwalk {

/// Changes a source so that it does on Windows what it does on the judge's Linux: it is told that
/// it is there, finds /dev/stdin, and has a `long` of 64 bits. Every line keeps its number.
AdaptedSource as_on_linux(AdaptedSource source, SourceLanguage language);

}  // namespace gridwalk
