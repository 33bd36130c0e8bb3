#include "libcore/io/files/input_file.h"

#include "libcore/base/error.h"
#include "libcore/io/files/text.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QStringDecoder>
#include <QXmlStreamReader>

namespace mortar {
namespace {

QStringDecoder decoderFor(const QByteArray& bytes) {
    // Without state, a character that is cut off at the end is an error too.
    return QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                          QStringDecoder::Flag::Stateless);
}

QString withLineFeeds(QString text) {
    return text.contains(u'\r') ? text.replace("\r\n", "\n").replace(u'\r', u'\n') : text;
}

} // namespace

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

QString decodeText(const QByteArray& bytes) {
    return withLineFeeds(decoderFor(bytes)(bytes));
}

QByteArray asUtf8(const QByteArray& bytes, const QString& fileName) {
    // Converting a large file there and back would take a tenth of the time to read it.
    if (bytes.isValidUtf8() && !bytes.contains('\r') && !QStringDecoder::encodingForData(bytes))
        return bytes;
    QStringDecoder decoder = decoderFor(bytes);
    const QString text = withLineFeeds(decoder(bytes));
    if (!decoder.hasError() && text.isValidUtf16())
        return text.toUtf8();
    const auto line = static_cast<int>(text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n')) + 1;
    throw InputError(Message::tr("this is not UTF-8 or UTF-16 text. Save the file as UTF-8.")
                         .at({.file = fileName.toStdString(), .line = line}));
}

void checkXmlEncoding(const QByteArray& bytes, const QString& fileName) {
    QXmlStreamReader xml(bytes);
    xml.readNext();
    if (const QStringView declared = xml.documentEncoding();
        declared.isEmpty() || declared.startsWith(u"UTF", Qt::CaseInsensitive))
        asUtf8(bytes, fileName);
}

} // namespace mortar
