#include "libcore/runtime/seal.h"

#include "libcore/base/limits.h"
#include "libcore/runtime/status_error.h"

#include <boost/crc.hpp>

namespace mortar {
namespace {

struct Format {
    /// Its zero tells version control that this is no text.
    std::string_view signature;
    std::uint32_t version = 0;
    Message otherKind;
    Message tooLarge;
    Message tooNew;
    Message damaged;
};

Format formatOf(Sealed kind) {
    if (kind == Sealed::Pack)
        return {{"MORTAR\0P", 8},
                2,
                Message::tr("This is not a pack. To make one, run mortar pack."),
                Message::tr("This pack is larger than the limit of %1 MB."),
                Message::tr(
                    "This pack has the format version %1, and this library reads up to %2. Use a newer one."),
                Message::tr("This pack is cut short or damaged. Copy it again, as a binary file.")};
    return {
        {"MORTAR\0S", 8},
        1,
        Message::tr("This is not a saved dungeon. Give the bytes that mortar_save gave."),
        Message::tr("This save is larger than the limit of %1 MB."),
        Message::tr("This save has the format version %1, and this library reads up to %2. Use a newer one."),
        Message::tr("This save is cut short or damaged. Store all of its bytes, and not as text.")};
}

} // namespace

void appendWord(std::string& bytes, std::uint32_t word) {
    for (std::size_t index = 0; index < wordSize; ++index)
        bytes += static_cast<char>(word >> 8 * index);
}

std::uint32_t wordIn(std::string_view bytes) {
    std::uint32_t word = 0;
    for (std::size_t index = 0; index < wordSize; ++index)
        word |= std::uint32_t{static_cast<unsigned char>(bytes[index])} << 8 * index;
    return word;
}

std::uint32_t checksumOf(std::string_view bytes) {
    boost::crc_32_type crc;
    crc.process_bytes(bytes.data(), bytes.size());
    return crc.checksum();
}

std::string sealed(Sealed kind, std::string_view content) {
    const Format format = formatOf(kind);
    std::string bytes(format.signature);
    appendWord(bytes, format.version);
    appendWord(bytes, checksumOf(content));
    return bytes.append(content);
}

std::string_view unsealed(Sealed kind, std::string_view bytes) {
    const Format format = formatOf(kind);
    if (!bytes.starts_with(format.signature))
        throw InputError(format.otherKind);
    if (bytes.size() >> 20U >= limits::projectMegabytes)
        throw InputError(format.tooLarge.with(limits::projectMegabytes));
    bytes.remove_prefix(format.signature.size());
    if (bytes.size() < 2 * wordSize)
        throw InputError(format.damaged);
    if (wordIn(bytes) > format.version)
        throw StatusError(MORTAR_TOO_NEW, format.tooNew.with(wordIn(bytes), format.version));
    const std::string_view content = bytes.substr(2 * wordSize);
    if (wordIn(bytes.substr(wordSize)) != checksumOf(content))
        throw InputError(format.damaged);
    return content;
}

} // namespace mortar
