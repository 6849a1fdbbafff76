#pragma once

#include "studio/build/editor.hpp"
#include "studio/workshop/form_page.hpp"

namespace ws::worlds {

/// The wrench's form. It shows the first thing that is selected, and changes all of that kind.
Form properties_form(FormPage& page, Editor& editor);

}  // namespace ws::worlds
