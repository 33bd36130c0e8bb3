#include "libcore/io/image_file.h"

#include "libcore/base/error.h"
#include "libcore/base/limits.h"
#include "libcore/io/draw/qt_image.h"
#include "libcore/io/files/file_names.h"
#include "libcore/io/files/input_file.h"
#include "libcore/io/files/text.h"
#include "libcore/io/png/png.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFile>
#include <QImageReader>

namespace mortar {

namespace {

/// Mortar checks each image's size against a limit of its own, which is higher than Qt's. Qt's is global, so
/// it is set once, as the application starts.
void liftImageLimit() {
    QImageReader::setAllocationLimit(0);
}
Q_COREAPP_STARTUP_FUNCTION(liftImageLimit)

} // namespace

QStringList imageExtensions() {
    return {"png", "gif", "bmp", "webp", "aseprite", "ase"};
}

Image decodeImage(QByteArray bytes, const QString& path, const QStringList& moreFormats) {
    if (bytes.startsWith("\x89PNG"))
        return decodePng(std::move(bytes), path);
    if (isAseprite(bytes))
        return decodeAseprite(bytes, path).image;
    QBuffer buffer(&bytes);

    QImageReader reader(&buffer);
    if (!(imageExtensions() + moreFormats).contains(reader.format()))
        throw InputError(
            bytes.mid(8, 4) == "WEBP"
                ? Message::tr(
                      "%1: WebP needs Qt's image format plug-ins. Install them, or save the image as PNG.")
                      .with(path)
                : Message::tr("%1: this is not a PNG, GIF, BMP, WebP or Aseprite image.").with(path));
    if (const QSize size = reader.size(); size.isValid())
        checkImageSize(Message(path), {size.width(), size.height()});
    QImage picture = reader.read();
    if (picture.isNull())
        throw InputError(Message::tr("%1: the image is damaged or cut short.").with(path));
    return picture.colorCount() > 0 ? fromIndexed(std::move(picture)) : fromTrueColour(std::move(picture));
}

LayeredImage loadLayers(const QString& path) {
    return decodeLayers(readFile(path, limits::imageMegabytes), path);
}

Image loadImage(const QString& path) {
    return decodeImage(readFile(path, limits::imageMegabytes), path);
}

LayeredImage decodeLayers(QByteArray bytes, const QString& path) {
    if (!isAseprite(bytes))
        return {decodeImage(std::move(bytes), path)};
    LayeredImage sprite = decodeAseprite(bytes, path, limits::frames);
    if (sprite.isMerged)
        sprite.warnings.push_back(
            Message::tr("it has a blend mode or a translucent group, so its layers are merged into one.")
                .at({path.toStdString()}));
    return sprite;
}

bool isImageFile(const QString& path) {
    QFile file(path);
    return extensionOf(path) == "ase" ? file.open(QFile::ReadOnly) && isAseprite(file.read(6))
                                      : imageExtensions().contains(extensionOf(path));
}

} // namespace mortar
