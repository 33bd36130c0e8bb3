#pragma once

#include "libcore/io/aseprite/aseprite_file.h"

#include <QStringList>

namespace mortar {

/// The extensions of the images that are read.
QStringList imageExtensions();

// Both tell the formats apart by content, and throw InputError. Of an animation they give the first frame.
Image decodeImage(QByteArray bytes, const QString& path, const QStringList& moreFormats = {});
Image loadImage(const QString& path);

/// The same, with the layers and the frames of an Aseprite file.
LayeredImage decodeLayers(QByteArray bytes, const QString& path);
LayeredImage loadLayers(const QString& path);

/// By its extension, or by its start where that says too little.
bool isImageFile(const QString& path);

} // namespace mortar
