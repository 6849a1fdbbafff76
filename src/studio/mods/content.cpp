#include "studio/mods/content.hpp"
