#include "libcore/image/autotile/blob.h"

namespace mortar {
namespace {

constexpr unsigned withoutLoneDiagonals(unsigned bits) {
    constexpr unsigned straight = 0b01010101;
    const auto ring = static_cast<std::uint8_t>(bits);
    return bits & (straight | (std::rotl(ring, 1) & std::rotr(ring, 1)));
}

constexpr std::array<unsigned, Blob::count> blobBits = [] {
    std::array<unsigned, Blob::count> all{};
    std::size_t found = 0;
    for (unsigned bits = 0; bits < 256; ++bits)
        if (bits == withoutLoneDiagonals(bits))
            all[found++] = bits;
    return all;
}();

/// By a blob's bits.
constexpr std::array<std::uint8_t, 256> blobNumbers = [] {
    std::array<std::uint8_t, 256> all{};
    for (std::uint8_t number = 0; number < Blob::count; ++number)
        all[blobBits[number]] = number;
    return all;
}();

} // namespace

Blob::Blob(unsigned bits) : bits_(withoutLoneDiagonals(bits)) {}

Blob Blob::numbered(int number) {
    return Blob(blobBits[number]);
}

int Blob::number() const {
    return blobNumbers[bits_];
}

bool Blob::holdsPixel(Point pixel, int tileSize) const {
    const auto tileOf = [tileSize](int at) { return at < 0 ? -1 : at < tileSize ? 0 : 1; };
    return joins({tileOf(pixel.x), tileOf(pixel.y)});
}

} // namespace mortar
