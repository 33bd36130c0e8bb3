#include "libcore/io/files/inflate.h"

#include <zlib.h>

namespace mortar {

bool inflateInto(QByteArray& bytes, QByteArray packed) {
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    const bool isWhole = inflateInit2(&stream, zlibOrGzip) == Z_OK &&
                         inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return isWhole;
}

} // namespace mortar
