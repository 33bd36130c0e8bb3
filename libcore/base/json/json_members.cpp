#include "libcore/base/json/json_members.h"

namespace mortar {

Json jsonObject(std::initializer_list<JsonMember> members) {
    Json object;
    addMembers(object, members);
    return object;
}

void addMembers(Json& object, std::initializer_list<JsonMember> members) {
    if (object.is_null())
        object = Json::value_t::object;
    auto& known = object.get_ref<Json::object_t&>();
    known.reserve(known.size() + members.size());
    for (const JsonMember& member : members)
        known[member.key] = std::move(member.value);
}

} // namespace mortar
