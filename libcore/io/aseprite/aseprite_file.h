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
    /// Of an animation: each frame with all layers together. The first is the image.
    std::vector<ImageFrame> frames;
};

/// By its first six bytes, since Adobe's swatches are .ase files too.
bool isAseprite(const QByteArray& start);

/// It reads up to so many frames. Groups are dissolved, and tilemaps drawn. Throws InputError.
LayeredImage decodeAseprite(const QByteArray& bytes, const QString& path, int mostFrames = 1);

} // namespace mortar
