#pragma once

#include "libcore/furnish/dungeon.h"
#include "libcore/io/files.h"

namespace mortar {

/// The file at `path`, and any that it refers to. Exporters write nothing themselves.
using Exporter = std::vector<OutputFile>(const Dungeon& dungeon, const Look& look, const QString& path);

Exporter exportPng;
Exporter exportJson;
Exporter exportTmx;
Exporter exportTmj;

/// The look's sheet, as a PNG file in the folder of a map. Its name holds a hash of its content, so a later
/// export into the same folder can never change how this map looks.
OutputFile sheetBeside(const QString& mapPath, const Look& look);

struct ExportFormat {
    QString extension;
    QString title;
    Exporter* exporter = nullptr;
};

std::vector<ExportFormat> exportFormats();

/// The format that the path's extension names. Throws InputError if it names none.
ExportFormat exportFormatOf(const QString& path);

} // namespace mortar
