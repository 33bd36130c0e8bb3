#pragma once

#include "libcore/image/layers.h"

#include <QByteArray>
#include <QString>

namespace mortar {

struct LayeredImage {
    Image image;
    /// None if the image is all that there is.
    std::vector<Layer> layers;
    /// The side of its editor's grid, or 0.
    int grid = 0;
    /// What is not shown as its editor shows it.
    Messages warnings;
    /// Whether its layers had to be made one, to look as they do in its editor.
    bool isMerged = false;
};

/// By its first six bytes, since Adobe's swatches are .ase files too.
bool isAseprite(const QByteArray& start);

/// The first frame. Groups are dissolved, and tilemaps drawn. Throws InputError.
LayeredImage decodeAseprite(const QByteArray& bytes, const QString& path);

} // namespace mortar
