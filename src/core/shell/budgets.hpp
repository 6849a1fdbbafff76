#pragma once

#include <array>

#include "core/base/text.hpp"

namespace ws {

/// How much of one limit is in use.
struct Budget {
    const char* name = "";
    int used = 0;
    int limit = 1;
    bool in_bytes = false;
};

/// "12/256", or "3/128 KB" with part of a kilobyte counted as a whole one.
inline Text<32> describe_use(const Budget& budget) {
    if (!budget.in_bytes) return {budget.used, "/", budget.limit};
    return {(budget.used + 1023) / 1024, "/", budget.limit / 1024, " KB"};
}

}  // namespace ws
