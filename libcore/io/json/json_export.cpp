#include "libcore/io/export_formats.h"
#include "libcore/io/exported_art.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/files/text.h"
#include "libcore/serialize/dungeon/dungeon_file.h"

namespace mortar {

std::vector<OutputFile> exportJson(const ExportRequest& request, const MapSource& source) {
    ExportedArt art(request.path);
    const std::string text =
        printDungeon(source.dungeon, source.look, source.art, request.map, realFolderOf(request.path),
                     [&art](const MapImage& image) { return art.copy(image); });
    return std::move(art).finish(toBytes(text));
}

} // namespace mortar
