#pragma once

#include "libcore/pixel/image.h"

#include <QStringList>

namespace mortar {

/// The extensions of the images that are read.
QStringList imageExtensions();

// Both tell the formats apart by content, and throw InputError. Of an animation they give the first frame.
Image decodeImage(QByteArray bytes, const QString& path, const QStringList& moreFormats = {});
Image loadImage(const QString& path);

} // namespace mortar
