#include "libcore/io/files/files.h"

#include "libcore/base/error.h"
#include "libcore/io/files/text.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace mortar {

QByteArray readFile(const QString& path, int mostMegabytes) {
    const auto fail = [&path](const Message& cause) {
        throw InputError(Message::tr("%1: cannot be read: %2").with(path, cause));
    };
    if (QFileInfo(path).isDir())
        fail(Message::tr("it is a folder"));
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        fail(Message(file.errorString()));

    // A pipe has no size to ask for, so the limit is checked while reading too.
    constexpr qint64 megabyte = 1 << 20;
    QByteArray bytes;
    for (qsizetype before = -1; bytes.size() > before; bytes += file.read(megabyte)) {
        before = bytes.size();
        if (std::max<qint64>(file.size(), before) > mostMegabytes * megabyte)
            fail(Message::tr("it is larger than the limit of %1 MB").with(mostMegabytes));
    }
    if (file.error() != QFile::NoError)
        fail(Message(file.errorString()));
    return bytes;
}

QString digestOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(8);
}

} // namespace mortar
