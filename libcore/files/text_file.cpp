#include "libcore/files/text_file.h"

#include <QStringDecoder>

namespace mortar {

QString decodeText(const QByteArray& bytes) {
    // Our formats start with an ASCII character, so a zero byte beside it gives UTF-16 away even with no
    // mark.
    const auto unmarked = bytes.indexOf('\0') == 0   ? QStringDecoder::Utf16BE
                          : bytes.indexOf('\0') == 1 ? QStringDecoder::Utf16LE
                                                     : QStringDecoder::Utf8;
    QString text = QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(unmarked))(bytes);
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

} // namespace mortar
