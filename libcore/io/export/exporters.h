#pragma once

#include "libcore/furnish/dungeon.h"
#include "libcore/io/files.h"

namespace mortar {

/// The file at `path`, and any that it refers to. Exporters write nothing themselves.
using Exporter = std::vector<OutputFile>(const Dungeon& dungeon, const Look& look, const QString& path);

Exporter exportPng;
Exporter exportJson;
Exporter exportTmx;

struct ExportFormat {
    QString extension;
    QString title;
    Exporter* exporter = nullptr;
};

std::vector<ExportFormat> exportFormats();

/// The format that the path's extension names. Throws InputError if it names none.
ExportFormat exportFormatOf(const QString& path);

} // namespace mortar
