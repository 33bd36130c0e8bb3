#include "libcore/io/picture_file.h"

#include "libcore/io/files/file_names.h"
#include "libcore/io/png/png.h"

namespace mortar {

OutputFile pictureFile(const QString& path, const CaptionedPicture& picture) {
    return {path, chooseExtension(path, {"png", "svg"}) == 0 ? encodePng(picture.image()) : picture.svg()};
}

} // namespace mortar
