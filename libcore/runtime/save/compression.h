#pragma once

#include <optional>
#include <string>

namespace mortar {

/// A raw DEFLATE stream (RFC 1951), and then the size of the text as a word.
std::string compressed(std::string_view text);
/// Nothing if the bytes are not that.
std::optional<std::string> decompressed(std::string_view bytes);

} // namespace mortar
