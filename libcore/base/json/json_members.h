#pragma once

#include "libcore/base/json/json.h"

#include <nlohmann/json.hpp>

namespace mortar {

// From a list of pairs in braces, nlohmann-json builds each pair as an array and then takes it apart. These
// functions take the same lists, and are several times faster.

struct JsonMember {
    const char* key = nullptr;
    /// Mutable so that it can be moved out of an initializer list.
    mutable Json value;
};

Json jsonObject(std::initializer_list<JsonMember> members);
/// As `update`: null becomes an object, and a member that it has already gets the new value.
void addMembers(Json& object, std::initializer_list<JsonMember> members);

} // namespace mortar
