#include "libcore/runtime/save/compression.h"

#include "libcore/base/limits.h"
#include "libcore/runtime/seal.h"

#include <boost/beast/zlib/deflate_stream.hpp>
#include <boost/beast/zlib/inflate_stream.hpp>

namespace mortar {

// Boost's port of zlib is headers alone, so a game has no second library to build for its platform.
namespace deflating = boost::beast::zlib;

std::string compressed(std::string_view text) {
    deflating::deflate_stream stream;
    std::string bytes(deflating::deflate_upper_bound(text.size()), 0);
    deflating::z_params buffers{
        .next_in = text.data(), .avail_in = text.size(), .next_out = bytes.data(), .avail_out = bytes.size()};
    boost::system::error_code end;
    stream.write(buffers, deflating::Flush::finish, end);
    bytes.resize(buffers.total_out);
    appendWord(bytes, static_cast<std::uint32_t>(text.size()));
    return bytes;
}

std::optional<std::string> decompressed(std::string_view bytes) {
    constexpr std::size_t bestRatio = 1032;
    const std::size_t size = bytes.size() < wordSize ? 0 : wordIn(bytes.substr(bytes.size() - wordSize));
    if (size / bestRatio > bytes.size() || size >> 20U >= limits::projectMegabytes)
        return std::nullopt;
    std::string text(size, 0);
    // With the word, since Boost reads a few bits ahead.
    deflating::z_params buffers{
        .next_in = bytes.data(), .avail_in = bytes.size(), .next_out = text.data(), .avail_out = size};
    boost::system::error_code end;
    deflating::inflate_stream().write(buffers, deflating::Flush::finish, end);
    return end == deflating::error::end_of_stream && buffers.total_out == size
               ? std::optional(std::move(text))
               : std::nullopt;
}

} // namespace mortar
