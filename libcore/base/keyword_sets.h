#pragma once

#include "libcore/base/json_field.h"
#include "libcore/base/json_text.h"
#include "libcore/base/keywords.h"
#include "libcore/files/text.h"

namespace mortar {

template <typename Enum>
EnumSet<Enum> readKeywords(const JsonField& list) {
    EnumSet<Enum> set;
    for (const JsonField& item : list.items())
        set.insert(static_cast<Enum>(item.choice(Keywords<Enum>::all)));
    if (set.empty())
        list.fail(Text::tr("the list is empty."));
    return set;
}

template <typename Enum>
Json keywordsJson(EnumSet<Enum> set) {
    Json words = Json::array();
    for (const Enum member : membersOf(set))
        words.push_back(keywordOf(member));
    return words;
}

} // namespace mortar
