#include "studio/blocks/block_state.hpp"
