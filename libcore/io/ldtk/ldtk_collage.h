#pragma once

#include "libcore/io/files/output_file.h"
#include "libcore/io/exporter.h"
#include "libcore/io/rooms/exported_art.h"

namespace mortar {

/// A project of a designer's own rooms, one level each. Rooms from LDtk keep their project's definitions, to
/// which only level fields are added; others are declared beside those.
std::vector<OutputFile> exportLdtkCollage(const ExportRequest& request);

} // namespace mortar
