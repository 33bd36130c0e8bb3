#pragma once

#include "libcore/base/text/message.h"
#include "libcore/base/text/phrases.h"
#include "libcore/image/autotile/autotile_layout.h"
#include "libcore/image/autotile/blob.h"
#include "libcore/image/fill/pattern_fill.h"

#include <string_view>

namespace mortar {

/// What a fill did or, if it did nothing, why.
Message describeFill(const FillRequest& request, const FillResult& result);

/// One of the numbers in `FillSettings`, as the window and the command line offer it.
struct FillField {
    const char* key = nullptr;
    int FillSettings::*member = nullptr;
    int least = 0;
    int most = 0;
    Message name;
    Message explanation;
};

std::vector<FillField> fillFields();

/// The same for the amounts of `Weathering`.
struct WearField {
    const char* key = nullptr;
    int Weathering::*member = nullptr;
    Message name;
    Message explanation;
};

std::vector<WearField> wearFields();

/// "Joins: top, top right, right"
Message describeBlob(Blob blob);

/// What a step of the fill does, for someone who watches it.
Message describeStep(FillStep step);

/// What an index of `ramps` is for: "wall 3".
Message rampStepName(Pixel index);

/// What the window calls a built-in tile, role, object, ramp or preset. Files use the keyword itself, and any
/// other name is returned as it is.
Message artName(std::string_view keyword);

/// One line on what a role's tiles are for.
Message describeRole(std::string_view role);
/// What a layout of autotile pieces is, in a few words.
Message layoutTitle(std::string_view layout);
/// That some pieces do not join, and the layout that they seem to have, if any.
Message describeMisfit(std::string_view layout, const AutotileLayout* recognised);

} // namespace mortar
