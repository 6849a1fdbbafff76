#pragma once
// The routes under /api/worlds.

#include "host/api_call.hpp"

namespace ws::host {

Json list_worlds(const ApiCall& call);
Json share_world(const ApiCall& call);
Json unshare_world(const ApiCall& call);
Json invite_builder(const ApiCall& call);
Json uninvite_builder(const ApiCall& call);
Json upload_world_file(const ApiCall& call);
Json download_world_file(const ApiCall& call);

}  // namespace ws::host
