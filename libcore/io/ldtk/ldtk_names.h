#pragma once

#include "libcore/base/text/names.h"

namespace mortar {

// LDtk's editor rewrites every identifier that is not made of ASCII letters, digits and single underscores,
// or that starts with a digit. See `cleanupIdentifier` in its Project.hx.

/// The name with other scripts and accents transliterated: "Größe" gives "Grosse". A sign that has no Latin
/// form becomes its code point, such as "U1F525".
std::string inAscii(const std::string& name);

/// An identifier for a field or an enum's value that differs from those `taken`, in any letter case.
std::string ldtkName(const std::string& name, const Names& taken);
/// One for each name. A name that is an identifier already keeps it.
Names ldtkNamesOf(const Names& names);

/// The values of an enum for these choices, in a project of this `identifierStyle`. Empty if they would lose
/// letters, or no longer differ.
Names ldtkEnumValues(const Names& choices, std::string_view style);

} // namespace mortar
