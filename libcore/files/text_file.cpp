#include "libcore/files/text_file.h"

#include <QStringDecoder>

namespace mortar {

QString decodeText(const QByteArray& bytes) {
    // Every format starts with an ASCII character, by which Qt knows UTF-16 that has no byte order mark.
    const char16_t first = bytes.size() < 2 ? u'\0' : static_cast<uchar>(bytes[0] | bytes[1]);
    QString text =
        QStringDecoder(QStringDecoder::encodingForData(bytes, first).value_or(QStringDecoder::Utf8))(bytes);
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

} // namespace mortar
