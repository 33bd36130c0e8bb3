#include "libcore/files/file_names.h"
#include "libcore/files/output_file.h"
#include "libcore/files/text.h"
#include "libcore/formats/export_formats.h"
#include "libcore/formats/rooms/exported_art.h"
#include "libcore/project/dungeon/dungeon_file.h"

namespace mortar {

std::vector<OutputFile> exportJson(const ExportRequest& request, const MapSource& source) {
    if (request.map.collage) {
        ExportedArt art(request.path);
        const std::string text = printDungeon(source.dungeon, request.map, realFolderOf(request.path),
                                              [&art](const KitImage& image) { return art.copy(image); });
        return std::move(art).finish(toBytes(text));
    }
    const std::vector<OutputFile> sheets = sheetsBeside(request);
    return withMapFile(request,
                       toBytes(printDungeon(source.dungeon, source.look, source.art, request.map,
                                            fileNamesOf(sheets)[0], realFolderOf(request.path))),
                       sheets);
}

} // namespace mortar
