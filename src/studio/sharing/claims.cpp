#include "studio/sharing/claims.hpp"

namespace ws::worlds {
namespace {

constexpr const char* claims_key = "claims";

// Together they are within what an awareness holds, so neither crowds the other out.
constexpr std::size_t room_for_claims = std::size_t{47} << 10;
constexpr std::size_t room_for_the_rest = std::size_t{16} << 10;

const ydoc::Value& own_state(const ydoc::Awareness& awareness) {
    static const ydoc::Value none;
    const auto found = awareness.states().find(awareness.client());
    return found != awareness.states().end() ? found->second : none;
}

}  // namespace

bool announce(ydoc::Awareness& awareness, std::string_view key, const ydoc::Value& value) {
    const ydoc::Value& known = own_state(awareness);
    if (known[key] == value) return true;
    ydoc::Object state = known.as<ydoc::Object>() != nullptr ? *known.as<ydoc::Object>() : ydoc::Object{};
    state[std::string(key)] = value;
    try {
        auto claims = state.extract(claims_key);
        if (to_json(state).size() > room_for_the_rest) return false;
        state.insert(std::move(claims));
        awareness.set(std::move(state));
    } catch (const ydoc::Error&) {
        return false;
    }
    return true;
}

Claims::Claims(ydoc::Awareness& awareness)
    : awareness_(awareness),
      changes_(awareness.observe([this](ydoc::Awareness::Clients) { holders_.reset(); })) {}

void Claims::claim(std::span<const std::string> entities) {
    ydoc::List claimed;
    std::size_t size = 0;
    for (const std::string& entity : entities) {
        if (holder(entity).value_or(awareness_.client()) != awareness_.client()) continue;
        size += ydoc::to_json(entity).size() + 1;
        if (size > room_for_claims) break;
        claimed.emplace_back(entity);
    }
    announce(awareness_, claims_key, std::move(claimed));
}

const Claims::Holders& Claims::holders() const {
    if (holders_) return *holders_;
    Holders& holders = holders_.emplace();
    for (const auto& [client, state] : awareness_.states()) {  // From the lowest.
        const auto* claimed = state[claims_key].as<ydoc::List>();
        if (claimed == nullptr) continue;
        for (const ydoc::Value& entity : *claimed) holders.emplace(entity.text(), client);
    }
    return holders;
}

std::optional<ydoc::ClientId> Claims::holder(std::string_view entity) const {
    const auto found = holders().find(entity);
    return found != holders().end() ? std::optional(found->second) : std::nullopt;
}

bool Claims::is_ours(std::string_view entity) const {
    return holder(entity) == awareness_.client();
}

}  // namespace ws::worlds
