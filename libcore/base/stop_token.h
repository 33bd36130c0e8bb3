#pragma once

#include <functional>
#include <stop_token>

namespace mortar {

/// How long work learns that it is to stop: from another thread, or by asking a game that has only one.
class StopToken {
public:
    StopToken() = default;
    StopToken(std::stop_token token) : token_(std::move(token)) {}
    /// `ask` must outlive the token. Once it has said yes, it must keep saying so.
    explicit StopToken(const std::function<bool()>* ask) : ask_(ask) {}

    bool isRequested() const { return token_.stop_requested() || (ask_ != nullptr && (*ask_)()); }

private:
    std::stop_token token_;
    const std::function<bool()>* ask_ = nullptr;
};

} // namespace mortar
