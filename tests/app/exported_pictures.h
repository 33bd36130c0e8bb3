#pragma once

#include "libcore/runtime/include/mortar.h"
#include "tests/app/mortar.h"

namespace mortar::test {

// Each draws an export as its users would, from what the format's documents say. Images lie in `folder`.

QImage drawnByTiled(const Folder& folder, const QString& file);

/// From what LDtk's editor reads. It cuts each layer off at its level's edge.
QImage drawnAsLdtkDoes(const Folder& folder, const Json& project, QSize size);

QImage drawnFromJson(const Folder& folder, const Json& dungeon, QSize size);

QImage drawnInGame(const Folder& folder, const mortar_pack* pack, mortar_dungeon* dungeon, QSize size);

/// How many pixels differ by more than the rounding of translucent colours; -1 if the sizes do.
int differingPixels(const QImage& one, const QImage& other);

} // namespace mortar::test
