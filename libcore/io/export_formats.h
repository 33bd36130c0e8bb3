#pragma once

#include "libcore/io/exporter.h"
#include "libcore/io/files/output_file.h"

namespace mortar {

// Each is defined in the folder of its format, and the pictures in picture_export.cpp.
MapExporter exportTmx;
MapExporter exportTmj;
MapExporter exportLdtk;
DungeonExporter exportPng;
DungeonExporter exportGif;
DungeonExporter exportSvg;
DungeonExporter exportPdf;
DungeonExporter exportDot;
DungeonExporter exportJson;

struct ExportFormat {
    QString extension;
    Message title;
    std::variant<MapExporter*, DungeonExporter*> exporter;
    /// Whether it writes a file for each floor.
    bool isPerFloor = false;

    bool isTiled() const { return extension == "tmx" || extension == "tmj"; }
    bool isPicture() const { return extension == "png" || extension == "gif"; }
    bool mayShowWalks() const { return isPicture() || extension == "svg" || extension == "pdf"; }
    /// Whether it needs fonts. All do but JSON and the editors' maps, which have a `MapExporter`.
    bool mayDrawText() const {
        return std::holds_alternative<DungeonExporter*>(exporter) && extension != "json";
    }
    std::vector<OutputFile> write(const ExportRequest& request, const MapSource& source) const;
};

inline std::vector<ExportFormat> exportFormats() {
    return {
        {"tmx", Message::tr("Tiled map"), exportTmx, true},
        {"tmj", Message::tr("Tiled map as JSON"), exportTmj, true},
        {"ldtk", Message::tr("LDtk project"), exportLdtk},
        {"png", Message::tr("Picture"), exportPng, true},
        {"gif", Message::tr("Animated picture"), exportGif, true},
        {"svg", Message::tr("Designer's map"), exportSvg, true},
        {"pdf", Message::tr("Designer's map for print"), exportPdf},
        {"dot", Message::tr("Room graph for Graphviz"), exportDot},
        {"json", Message::tr("JSON for game code"), exportJson},
    };
}

QStringList exportExtensions();

/// The format that the path's extension names. Throws InputError if it names none.
ExportFormat exportFormatOf(const QString& path);

} // namespace mortar
