#pragma once

#include "libcore/io/png/png.h"
#include "tests/support/folder.h"

#include <QtEndian>

#include <zlib.h>

namespace mortar::test {

/// 4x2 tiles of 8 pixels, each in a colour of its own, whose red is `red`.
inline Image artistsImage(int red = 10) {
    Image image{Grid<Pixel>({32, 16})};
    forEachPoint(image.pixels.bounds(),
                 [&](Point p) { image.pixels[p] = qRgb(red, p.x / 8 * 60, p.y / 8 * 60); });
    return image;
}

/// A PNG file with one more chunk after its header.
inline QByteArray withChunk(QByteArray png, const QByteArray& kind, const QByteArray& body) {
    constexpr qsizetype endOfHeader = 33;
    const auto bigEndian = [](std::size_t number) {
        QByteArray bytes(4, 0);
        qToBigEndian(static_cast<quint32>(number), bytes.data());
        return bytes;
    };
    const QByteArray content = kind + body;
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(content.data()), content.size());
    return png.insert(endOfHeader, bigEndian(body.size()) + content + bigEndian(checksum));
}

/// A tileset of that image as Tiled saves it, with much that Mortar does not use.
inline const char* const artistsTsx = R"(<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Größe" tilewidth="8" tileheight="8" margin="0" spacing="0" tilecount="8" columns="4">
 <editorsettings>
  <export target="art.tsj" format="json"/>
 </editorsettings>
 <!-- Ask before you move a tile. -->
 <properties>
  <property name="notes">one
two</property>
 </properties>
 <image source="pictures.png" width="32" height="16"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="floor"/>
 <tile id="5" type="torch">
  <animation>
   <frame tileid="6" duration="90"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Paths" type="corner" tile="7">
   <wangcolor name="Sand" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
)";

/// Writes both, and returns the tileset's path.
inline QString writeArtistsTileset(const Folder& folder) {
    folder.write("pictures.png", withChunk(encodePng(artistsImage()), "tEXt", QByteArray("Author\0Kim", 10)));
    return folder.write("art.tsx", artistsTsx);
}

} // namespace mortar::test
