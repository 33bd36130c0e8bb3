#pragma once

#include "libcore/io/draw/captioned_picture.h"
#include "libcore/io/files/output_file.h"

namespace mortar {

/// As .png or .svg, by the extension. Throws InputError for any other.
OutputFile pictureFile(const QString& path, const CaptionedPicture& picture);

} // namespace mortar
