#include <gmock/gmock.h>

#include "core/audio/tunes.hpp"

namespace ws::test {
namespace {

using Numbers = std::vector<int>;

constexpr Cell note{c4, 1};
constexpr Cell half_note{c4, 1, 0x30};

template <typename Measure>
Numbers each_tick(const Xm& xm, Measure measure) {
    Numbers numbers;
    for (const VoiceCommand& command : commands_of(xm)) numbers.push_back(measure(command));
    return numbers;
}

/// Of 64.
Numbers volumes(const Xm& xm) {
    return each_tick(xm, [](const VoiceCommand& command) { return command.tone.volume / 1024; });
}

/// In 64ths of a semitone above C-4.
Numbers pitches(const Xm& xm) {
    return each_tick(xm, [](const VoiceCommand& command) {
        return static_cast<int>(std::lround(768 * std::log2(command.tone.rate / 256.0 / 8363)));
    });
}

Numbers pans(const Xm& xm) {
    return each_tick(xm, [](const VoiceCommand& command) { return command.tone.pan; });
}

Numbers starts(const Xm& xm) {
    return each_tick(xm, [](const VoiceCommand& command) {
        return static_cast<int>(command.kind == VoiceCommand::Kind::start);
    });
}

Envelope envelope(const std::vector<Envelope::Point>& points, Byte sustain = 255, Byte loop_start = 255,
                  Byte loop_end = 255) {
    Envelope made{static_cast<Byte>(points.size()), sustain, loop_start, loop_end};
    std::copy(points.begin(), points.end(), made.points.begin());
    return made;
}

Xm shaped(const std::vector<Cell>& cells, const Instrument& settings) {
    Xm xm = tune(cells);
    xm.instruments[0].settings = settings;
    return xm;
}

/// One tick to a row, so that `volumes` gives the rows in the order played.
Xm walk(const std::vector<std::vector<Cell>>& patterns) {
    Xm xm = tune({});
    xm.speed = 1;
    xm.orders.clear();
    xm.patterns.clear();
    Byte volume = 0x10;
    for (std::vector<Cell> cells : patterns) {
        for (Cell& cell : cells) cell.volume = volume++;
        xm.orders.push_back(static_cast<Byte>(xm.patterns.size()));
        xm.patterns.push_back(column(cells));
    }
    return xm;
}

TEST(Effects, ArpeggioCountsItsTicksBackwards) {
    Xm xm = tune({effect("047", note), {}});
    xm.speed = 3;
    EXPECT_EQ(pitches(xm), (Numbers{0, 448, 256, 0, 0, 0}));
}

TEST(Effects, SlidesUpAndDownRememberTheirOwnSpeeds) {
    EXPECT_EQ(pitches(tune({effect("102", note), effect("201"), effect("100")})),
              (Numbers{0, 8, 16, 24, 24, 20, 16, 12, 12, 20, 28, 36}));
}

TEST(Effects, FineSlidesActOnceInARow) {
    Xm xm = tune(
        {effect("E12", note), effect("E10"), effect("E21"), effect("X13"), effect("X21"), effect("X20")});
    xm.speed = 2;
    EXPECT_EQ(pitches(xm), (Numbers{8, 8, 16, 16, 12, 12, 15, 15, 14, 14, 13, 13}));
}

TEST(Effects, AmigaSlidesAreStepsOfPeriod) {
    Xm xm = tune({effect("16B", note)});
    xm.linear = false;
    const Numbers heard = pitches(xm);
    EXPECT_EQ(heard[0], 0);
    EXPECT_EQ(heard[2], 768);
}

TEST(Effects, GlideStopsAtItsNoteWithoutRestarting) {
    const Xm xm = tune({note, effect("308", {c4 + 2}), effect("501")});
    EXPECT_EQ(pitches(xm), (Numbers{0, 0, 0, 0, 0, 32, 64, 96, 96, 128, 128, 128}));
    EXPECT_EQ(starts(xm)[4], 0);
    EXPECT_EQ(volumes(xm).back(), 61);
}

TEST(Effects, GlissandoGlidesBySemitones) {
    EXPECT_EQ(pitches(tune({effect("E31", note), effect("305", {c4 + 2})})),
              (Numbers{0, 0, 0, 0, 0, 0, 64, 64}));
}

TEST(Effects, VibratoSwingsAndThenLetsGo) {
    EXPECT_EQ(pitches(tune({effect("488", note), effect("602"), {}})),
              (Numbers{0, 0, -45, -63, -63, -45, 0, 45, 0, 0, 0, 0}));
}

TEST(Effects, VibratoAndTremoloTakeOtherShapes) {
    EXPECT_EQ(pitches(tune({effect("E42", note), effect("414")})).back(), -31);
    EXPECT_EQ(volumes(tune({effect("E71", half_note), effect("788")})),
              (Numbers{32, 32, 32, 32, 32, 32, 40, 48}));
}

TEST(Effects, TremoloSwingsTheVolume) {
    EXPECT_EQ(volumes(tune({effect("784", half_note)})), (Numbers{32, 32, 43, 47}));
}

TEST(Effects, TremorTurnsTheNoteOnAndOff) {
    EXPECT_EQ(volumes(tune({effect("T10", note), effect("T00")})), (Numbers{64, 64, 64, 0, 0, 64, 64, 0}));
}

TEST(Effects, VolumeSlidesStopAtTheEnds) {
    EXPECT_EQ(volumes(tune({effect("C08", note), effect("A03"), effect("AF1")})),
              (Numbers{8, 8, 8, 8, 8, 5, 2, 0, 0, 15, 30, 45}));
    Xm fine = tune({effect("EA4", half_note), effect("EB1"), effect("EA0"), effect("CFF")});
    fine.speed = 1;
    EXPECT_EQ(volumes(fine), (Numbers{36, 35, 39, 64}));
}

TEST(Effects, GlobalVolumeScalesEveryChannel) {
    EXPECT_EQ(volumes(tune({effect("G20", half_note), effect("H04")})),
              (Numbers{16, 16, 16, 16, 16, 14, 12, 10}));
}

TEST(Effects, PanIsSetAndSlid) {
    EXPECT_EQ(pans(tune({effect("810", note), effect("P20")})), (Numbers{16, 16, 16, 16, 16, 18, 20, 22}));
}

TEST(Effects, AnOffsetIsRememberedAndOnePastTheEndIsSilent) {
    const auto commands =
        commands_of(tune({effect("902", note), effect("900", note), effect("904", note)}, looped_sine(1024)));
    EXPECT_EQ(commands[0].offset, 512);
    EXPECT_EQ(commands[4].offset, 512);
    EXPECT_EQ(commands[8].kind, VoiceCommand::Kind::stop);
}

TEST(Effects, FinetuneAndTransposeShiftANote) {
    XmSample sample = looped_sine();
    sample.finetune = 64;
    sample.transpose = -12;
    EXPECT_EQ(pitches(tune({note}, sample))[0], 32 - 768);
    EXPECT_EQ(pitches(tune({effect("E54", note)}))[0], -32);
}

TEST(Effects, NotesAreCutDelayedAndRetriggered) {
    EXPECT_EQ(volumes(tune({effect("EC2", note)})), (Numbers{64, 64, 0, 0}));
    EXPECT_EQ(volumes(tune({effect("K03", note)})), (Numbers{64, 64, 64, 0}));
    EXPECT_EQ(starts(tune({effect("ED2", note), effect("ED7", note)})), (Numbers{0, 0, 1, 0, 0, 0, 0, 0}));
    EXPECT_EQ(starts(tune({effect("E92", note)})), (Numbers{1, 0, 1, 0}));
    EXPECT_EQ(volumes(tune({note, effect("R72")})), (Numbers{64, 64, 64, 64, 64, 32, 32, 16}));
}

TEST(Effects, AnInstrumentAloneRestoresTheVolumeAndANoteAloneKeepsIt) {
    Xm xm = tune({half_note, {c4}, {0, 1}});
    xm.speed = 1;
    EXPECT_EQ(volumes(xm), (Numbers{32, 32, 64}));
    EXPECT_EQ(starts(xm), (Numbers{1, 1, 0}));
}

TEST(Effects, ANoteOfAMissingInstrumentSilencesTheChannel) {
    EXPECT_EQ(commands_of(tune({note, {c4, 9}}))[4].kind, VoiceCommand::Kind::stop);
}

TEST(VolumeColumn, SlidesVolumePanAndPitch) {
    const auto then = [](Byte volume, Byte next_note = 0) {
        Xm xm = tune({half_note, {next_note, 0, volume}});
        xm.speed = 3;
        return xm;
    };
    for (const auto& [volume, last] : {std::pair<Byte, int>{0x62, 28}, {0x72, 36}, {0x82, 30}, {0x92, 34}}) {
        EXPECT_EQ(volumes(then(volume)).back(), last);
    }
    for (const auto& [volume, last] : {std::pair<Byte, int>{0xc4, 64}, {0xd2, 124}, {0xd0, 0}, {0xe2, 132}}) {
        EXPECT_EQ(pans(then(volume)).back(), last);
    }
    EXPECT_EQ(pitches(then(0xf1, c4 + 12)).back(), 128);
    EXPECT_EQ(pitches(tune({{c4, 1, 0xa8}, {0, 0, 0xb8}})).back(), -63);
}

TEST(Envelopes, HoldAtTheSustainPointUntilReleased) {
    const Instrument settings{.volume = envelope({{0, 0}, {2, 64}, {6, 0}}, 1)};
    EXPECT_EQ(volumes(shaped({note, {Cell::key_off}}, settings)), (Numbers{0, 32, 64, 64, 64, 48, 32, 16}));
}

TEST(Envelopes, LoopAndCanBeMoved) {
    const Instrument settings{.volume = envelope({{0, 60}, {3, 0}}, 255, 0, 1)};
    EXPECT_EQ(volumes(shaped({note, effect("L02")}, settings)), (Numbers{60, 40, 20, 60, 20, 60, 40, 20}));
}

TEST(Envelopes, AReleasedNoteFadesOut) {
    const Instrument settings{.volume = envelope({{0, 64}}), .fadeout = 8192};
    EXPECT_EQ(volumes(shaped({note, {Cell::key_off}}, settings)), (Numbers{64, 64, 64, 64, 48, 32, 16, 0}));
}

TEST(Envelopes, PanSwingsAsFarAsThereIsRoom) {
    const Instrument settings{.pan = envelope({{0, 0}, {2, 64}})};
    EXPECT_EQ(pans(shaped({note, effect("820", note)}, settings)),
              (Numbers{0, 128, 256, 256, 0, 32, 64, 64}));
}

TEST(Envelopes, AnInstrumentsVibratoSweepsIn) {
    EXPECT_EQ(pitches(shaped({note}, {.vibrato = {.shape = 1, .sweep = 4, .depth = 8, .rate = 40}})),
              (Numbers{2, 4, 6, -8}));
}

TEST(Transport, BreaksJumpsAndLoops) {
    EXPECT_EQ(volumes(walk({{effect("D01"), {}}, {{}, {}, {}}})), (Numbers{0, 3, 4}));
    EXPECT_EQ(volumes(walk({{effect("B02")}, {{}}, {{}, effect("B01")}})), (Numbers{0, 2, 3, 1}));
    EXPECT_EQ(volumes(walk({{effect("E60"), effect("E62"), {}}})), (Numbers{0, 1, 0, 1, 0, 1, 2}));
    EXPECT_EQ(volumes(walk({{effect("EE2"), {}}})), (Numbers{0, 0, 0, 1}));
}

TEST(Transport, ThePatternAfterALoopStartsOnTheLoopsRow) {
    EXPECT_EQ(volumes(walk({{{}, effect("E60"), effect("E61")}, {{}, {}}})), (Numbers{0, 1, 2, 1, 2, 4}));
}

TEST(Transport, SpeedAndTempoSetARowsLength) {
    const auto frames = [](const char* text) {
        return std::ssize(render_ours(imported(tune({effect(text)})), 1)) / 2;
    };
    EXPECT_EQ(frames("F07"), 7 * song_tick_frames);
    EXPECT_EQ(frames("FFA"), 2 * song_tick_frames);
    EXPECT_EQ(volumes(walk({{{}, effect("F00"), {}}})), (Numbers{0, 1}));
}

}  // namespace
}  // namespace ws::test
