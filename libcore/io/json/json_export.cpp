#include "libcore/io/files/file_names.h"
#include "libcore/io/files/output_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/export_formats.h"
#include "libcore/io/rooms/exported_art.h"
#include "libcore/serialize/dungeon/dungeon_file.h"

namespace mortar {

std::vector<OutputFile> exportJson(const ExportRequest& request, const MapSource& source) {
    if (request.map.collage) {
        ExportedArt art(request.path);
        const std::string text = printDungeon(source.dungeon, request.map, realFolderOf(request.path),
                                              [&art](const MapImage& image) { return art.copy(image); });
        return std::move(art).finish(toBytes(text));
    }
    const std::vector<OutputFile> sheets = sheetsBeside(request);
    return withMapFile(request,
                       toBytes(printDungeon(source.dungeon, source.look, source.art, request.map,
                                            fileNamesOf(sheets)[0], realFolderOf(request.path))),
                       sheets);
}

} // namespace mortar
