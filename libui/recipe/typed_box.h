#pragma once

#include "libcore/recipe/recipe.h"

namespace mortar::ui {

// A recipe's box as two spin boxes hold it, with 0 for a side that has no limit.

inline Size boxAsTyped(const std::optional<Size>& box) {
    return box ? Size{box->width % anyBox.width, box->height % anyBox.height} : Size();
}

inline std::optional<Size> boxOfTyped(Size typed) {
    if (typed == Size())
        return std::nullopt;
    return Size{typed.width == 0 ? anyBox.width : typed.width,
                typed.height == 0 ? anyBox.height : typed.height};
}

} // namespace mortar::ui
