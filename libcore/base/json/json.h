#pragma once

#include "libcore/base/json/ordered_map.h"

#include <nlohmann/json_fwd.hpp>

#include <memory>

namespace mortar {

/// Keeps keys in the order in which they were added.
using Json = nlohmann::basic_json<OrderedMap>;
/// A value that is passed on unchanged, by code that need not know its shape.
using SharedJson = std::shared_ptr<const Json>;

} // namespace mortar
