#include "libcore/io/files/text_file.h"

#include "libcore/base/error.h"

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
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    return withLineFeeds(decoderFor(bytes)(bytes));
}

QByteArray asUtf8(const QByteArray& bytes, const QString& fileName) {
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
