#pragma once

#include "libcore/furnish/dungeon.h"

#include <QImage>

namespace mortar {

// The map with its verdict marked, under a caption. Drawing text needs a QGuiApplication.

QByteArray attemptPng(const Dungeon& dungeon, const Look& look);
QByteArray attemptSvg(const Dungeon& dungeon, const Look& look);

/// The plan as blocks, small and without text. `size` is in device-independent pixels.
QImage planThumbnail(const Recipe& recipe, const Attempt& attempt, QSize size, double pixelRatio);

} // namespace mortar
