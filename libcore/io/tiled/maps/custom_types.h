#pragma once

#include "libcore/io/rooms/source_files.h"

namespace mortar {

/// The classes and enums of the Tiled project that some maps belong to. A map's JSON does not say which
/// members of a class are references or files, and neither of its formats has the values that a class gives
/// by default.
class CustomTypes {
public:
    /// Looks for a project in the folder and above it, which lists that folder. There may be none.
    CustomTypes(const std::string& folder, SourceFiles& files);

    /// The `properties` of something in `file`.
    Properties propertiesOf(const JsonField& owner, const std::string& file) const;

    /// `own`, over the inherited defaults of a class.
    Properties withDefaults(const Properties& own, const std::string& className) const;

    std::map<std::string, Names> enums;

private:
    void readProject(const JsonField& project, const std::string& folder);
    void complete(PropertyValue& value, const std::string& folder, int depth) const;

    SourceFiles& files_;
    std::map<std::string, Properties> classes_;
};

} // namespace mortar
