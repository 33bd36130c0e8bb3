#include "libcore/base/resources.h"

#include <array>
#include <map>

namespace mortar {
namespace {

const std::map<std::string_view, std::string_view>& embedded() {
    static const std::map<std::string_view, std::string_view> files{
#include "resources.inc"
    };
    return files;
}

} // namespace

std::string_view resource(std::string_view path) {
    return embedded().at(path);
}

std::string_view templateResource(std::string_view path) {
    static const std::map<std::string_view, std::string_view> files{
#include "templates.inc"
    };
    return files.at(path);
}

Names resourcesIn(std::string_view folder) {
    Names names;
    for (const auto& file : embedded())
        if (const std::size_t slash = file.first.find('/'); file.first.substr(0, slash) == folder)
            names.emplace_back(file.first.substr(slash + 1, file.first.rfind('.') - slash - 1));
    return names;
}

} // namespace mortar
