#include "pack/memo.hpp"

#include <utility>

namespace ws {

void PackMemo::start_packing() {
    // A packing that failed early has asked for nothing, and the next one still has use for it all.
    if (!current_.empty()) last_ = std::exchange(current_, {});
}

PackMemo::Blob PackMemo::recall(const Digest& inputs, Reporter& reporter,
                                const std::function<Blob(Reporter&)>& make) {
    current_.insert(last_.extract(inputs));
    const auto [place, is_new] = current_.try_emplace(inputs);
    Result& result = place->second;
    if (is_new) result.blob = make(result);
    for (const Problem& problem : result.problems) reporter.report(problem);
    return result.blob;
}

}  // namespace ws
