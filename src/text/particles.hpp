// Korean particles have two forms, and the last sound of the word before chooses: Main으로, Java로.
#pragma once

#include <string>
#include <string_view>

namespace gridwalk {

/// Tags each particle that follows a {} of a format, in either of its forms.
std::string tag_particles(std::string_view format);
/// Once the format is filled, gives each tagged particle the form that suits what is before it.
std::string fit_particles(std::string_view tagged);

}  // namespace gridwalk
