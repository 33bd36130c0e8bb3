#pragma once

#include "libcore/files/files.h"
#include "libcore/generate/dungeon.h"
#include "libcore/project/project.h"

namespace mortar {

/// These apply to `.png` only.
struct PictureOptions {
    static constexpr int largestScale = 16;

    int scale = 1;
    bool perRoom = false;
    /// Names, doors, locks, keys and the critical path.
    bool overlays = false;
};

struct ExportRequest {
    const Dungeon& dungeon;
    const Look& look;
    /// What the look was made from.
    const Art& art;
    QString path;
    PictureOptions picture;
};

/// The file at the request's path, and then any that it refers to. Exporters write nothing themselves.
using Exporter = std::vector<OutputFile>(const ExportRequest& request);

Exporter exportTmx;
Exporter exportTmj;
Exporter exportLdtk;
Exporter exportPng;
Exporter exportSvg;
Exporter exportPdf;
Exporter exportDot;
Exporter exportJson;

/// The look's sheet, as a PNG file in the folder of a map. Its name holds a hash of its content, so a later
/// export into the same folder can never change how this map looks.
OutputFile sheetBeside(const QString& mapPath, const Look& look);

struct ExportFormat {
    QString extension;
    Message title;
    Exporter* exporter = nullptr;
};

std::vector<ExportFormat> exportFormats();
QStringList exportExtensions();

/// The format that the path's extension names. Throws InputError if it names none.
ExportFormat exportFormatOf(const QString& path);

} // namespace mortar
