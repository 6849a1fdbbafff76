#pragma once
// A small experience with a little of everything, for a fuzzer to spoil one piece of and then play.

#include "core/shell/game.hpp"
#include "fuzz/fuzzer.hpp"
#include "pack/experience.hpp"
#include "pack/mesh.hpp"
#include "pack/writer.hpp"

namespace ws::fuzz {

/// The folder playground/, with assets that are made here.
const LoadedExperience& playground();

/// Its model, which has sub-objects, a collision shape and an animation.
Mesh door_mesh();

/// Its entries, with the DS's variants, for every scene. The two main scripts are most of the time that a
/// game takes to start, so they are left out.
std::vector<PackEntry> playground_entries();

/// In place of the entry of that kind and name, if there is one.
void put_entry(std::vector<PackEntry>& entries, PackEntry entry);

/// Opens entries as a console would: nothing has looked at a blob before it is used. Null if that is refused.
/// It lasts until the next call, as does the next one's game.
const Experience* open_entries(const std::vector<PackEntry>& entries, Output& output);

Game* start_game(const Experience& experience, const SessionOptions& options, Output& output);

/// Draws a small picture with its UI, and mixes a little sound.
void show(Game& game, const Screen& screen = {});

/// Walks forward for a few ticks, and shows the last.
void play_briefly(Game& game);

}  // namespace ws::fuzz
