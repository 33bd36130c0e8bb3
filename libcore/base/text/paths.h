#pragma once

#include <string>
#include <string_view>

namespace mortar {

// Arithmetic on paths with forward slashes. None of it looks at a file.

/// `path` as seen from `folder`, made absolute if `folder` is. An empty one stays empty.
std::string resolved(std::string_view path, std::string_view folder);
/// The reverse. Without a folder, or a way from it, the path stays as it is.
std::string relativeTo(std::string_view path, std::string_view folder);
std::string folderOf(std::string_view path);
std::string fileNameOf(std::string_view path);

} // namespace mortar
