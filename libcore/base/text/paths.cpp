#include "libcore/base/text/paths.h"

#include <filesystem>

namespace mortar {
namespace {

std::filesystem::path pathOf(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string textOfPath(const std::filesystem::path& path) {
    const std::u8string text = path.generic_u8string();
    const bool endsInSlash = text.size() > 1 && text.back() == u8'/';
    return {text.begin(), text.end() - (endsInSlash ? 1 : 0)};
}

} // namespace

std::string resolved(std::string_view path, std::string_view folder) {
    return path.empty() ? std::string() : textOfPath((pathOf(folder) / pathOf(path)).lexically_normal());
}

std::string relativeTo(std::string_view path, std::string_view folder) {
    const std::filesystem::path way = pathOf(path).lexically_relative(pathOf(folder));
    return folder.empty() || path.empty() || way.empty() ? std::string(path) : textOfPath(way);
}

std::string folderOf(std::string_view path) {
    return textOfPath(pathOf(path).parent_path());
}

std::string fileNameOf(std::string_view path) {
    return textOfPath(pathOf(path).filename());
}

} // namespace mortar
