
#include "libcore/base/error.h"
#include "libcore/runtime/pack.h"

#include <boost/crc.hpp>

namespace mortar {
namespace {

/// Its zero tells version control that this is no text.
constexpr std::string_view signature("MORTAR\0P", 8);
constexpr std::size_t wordSize = 4;

std::uint32_t checksumOf(std::string_view bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return crc.checksum();
}

std::uint32_t takeWord(std::string_view& bytes) {
    std::uint32_t word = 0;
    for (std::size_t index = 0; index < wordSize; ++index)
        word |= std::uint32_t{static_cast<unsigned char>(bytes[index])} << 8 * index;
    bytes.remove_prefix(wordSize);
    return word;
}

} // namespace

std::string sealed(std::string_view json) {
    std::string bytes(signature);
    for (const std::uint32_t word : {std::uint32_t{packVersion}, checksumOf(json)})
        for (std::size_t index = 0; index < wordSize; ++index)
            bytes += static_cast<char>(word >> 8 * index);
    return bytes.append(json);
}

std::string_view unsealed(std::string_view bytes) {
    if (!bytes.starts_with(signature) || bytes.size() < signature.size() + 2 * wordSize)
        throw InputError(Message::tr("This is not a pack. To make one, run mortar pack."));
    if (bytes.size() >> 20U >= limits::projectMegabytes)
        throw InputError(
            Message::tr("This pack is larger than the limit of %1 MB.").with(limits::projectMegabytes));
    bytes.remove_prefix(signature.size());
    if (const std::uint32_t version = takeWord(bytes); version > packVersion)
        throw InputError(
            Message::tr(
                "This pack has the format version %1, and this library reads up to %2. Use a newer one.")
                .with(version, packVersion));
    if (const std::uint32_t checksum = takeWord(bytes); checksum != checksumOf(bytes))
        throw InputError(Message::tr("This pack is cut short or damaged. Copy it again, as a binary file."));
    return bytes;
}

} // namespace mortar
