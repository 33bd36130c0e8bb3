#include "libcore/files/text.h"
#include "libcore/formats/export_formats.h"
#include "libcore/project/dungeon_file.h"

namespace mortar {

std::vector<OutputFile> exportJson(const ExportRequest& request, const MapSource& source) {
    const std::vector<OutputFile> sheets = sheetsBeside(request);
    return withMapFile(
        request,
        toBytes(printDungeon(source.dungeon, source.look, source.art, request.map, fileNamesOf(sheets)[0])),
        sheets);
}

} // namespace mortar
