import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { until, visitor } from "./browser.js";
import { CLIENT, FLOOR, ROOT, SERVER, game, packed, siteOf, tone, ws64 } from "./games.js";
import { colorAt, decode } from "./pictures.js";

const read = (/** @type {string} */ name) => fs.readFileSync(path.join(ROOT, "experiences/course", name));

/** Only the second scene has a model, a texture and a song. c goes there, and d shows that texture. */
const FILES = {
    "scenes/second.lua": `return {music = "meadow", ${FLOOR},
        {pos = {0, 1, -9}, size = {1, 1, 1}, model = "tree"}, {pos = {4, 1, -9}, size = {1, 1, 1}, texture = "crate"}}`,
    "models/tree.obj": read("models/tree.obj"),
    "models/tree.mtl": read("models/tree.mtl"),
    "textures/crate.png": read("textures/crate.png"),
    "music/meadow.xm": read("music/meadow.xm"),
    "sounds/tone.wav": tone(440),
    [SERVER]: `print("started") net.on("go", function(player) player:go_to("second") end)`,
    [CLIENT]: `
        input.bind("go", "c") input.on("go", function() net.send("go") end)
        input.bind("show", "d") input.on("show", function() ui.new{kind = "image", image = "crate"} print("shown") end)
        session.scene_changed:connect(function(scene) task.wait(2) print("in " .. scene.name) end)`,
};
const twoScenes = game(FILES);
const site = siteOf(twoScenes);

/** @type {{kind: string, name: string, variant: string, hash: string}[]} */
const entries = JSON.parse(ws64("inspect", packed(twoScenes), "--json")).entries;
const canonical = entries.filter(({ variant }) => variant === "canonical");
const blobOf = (/** @type {string} */ kind) => `blobs/${canonical.find((entry) => entry.kind === kind)?.hash}`;
const apart = canonical.filter(({ hash }) => fs.existsSync(path.join(site, "blobs", hash)));
const later = ["model", "texture", "song"].map(blobOf);

/** The colour of the progress bar's left end. */
async function barColor(/** @type {import("./browser.js").Tab} */ tab) {
    return colorAt(decode(await tab.page.screenshot()), 136, 101);
}

test("logic and collision shapes come first, in one file", async (t) => {
    const { open, server } = await visitor(t, site);
    const { hub, games } = JSON.parse(fs.readFileSync(path.join(site, "catalogue.json"), "utf8"));
    await (await open()).plays();
    assert.equal(
        server.takeBlobRequests().find((name) => name !== `blobs/${hub.head}`),
        `blobs/${games[0].head}`,
    );
    const kindsInHead = new Set(canonical.filter((entry) => !apart.includes(entry)).map(({ kind }) => kind));
    assert.deepEqual([...kindsInHead].sort(), ["client_script", "manifest", "scene", "server_script", "shapes"]);
});

test("the first scene plays while the second's assets are held back, and the second waits for them", async (t) => {
    const { open, server } = await visitor(t, site);
    let release = () => {};
    const released = new Promise((resolve) => (release = () => resolve(undefined)));
    server.answer = (name, bytes) => (later.includes(name) ? released.then(() => bytes) : bytes);
    const tab = await open();
    await tab.printed("started");
    await tab.plays();
    await tab.press("e");
    await tab.reaches({ stage: "waiting" });
    await tab.ticks(5);
    assert.equal(await barColor(tab), "68d670");
    assert.ok(!tab.lines.includes("in second"));
    release();
    await tab.printed("in second");
});

test("the rest comes in the background without the consoles' variants, and never comes again", async (t) => {
    const { open, server } = await visitor(t, site);
    const tab = await open();
    await tab.plays();
    await tab.reaches({ stage: "running" });
    await until(async () => {
        const kept = await tab.stored("blobs");
        return apart.every(({ hash }) => kept.includes(`test.game,${hash}`));
    });
    const asked = server.takeBlobRequests();
    assert.ok(later.every((name) => asked.indexOf(name) > asked.indexOf(blobOf("sound"))));
    const variants = entries.filter((entry) => !canonical.includes(entry));
    assert.equal(variants.length, 5);
    assert.ok(variants.every(({ hash }) => !fs.existsSync(path.join(site, "blobs", hash))));

    server.answer = (name, bytes) => (name.startsWith("blobs/") ? 503 : bytes);
    await tab.page.reload();
    await tab.plays();
    await tab.press("e");
    await tab.printed("in second");
    assert.deepEqual(
        server.takeBlobRequests().filter((name) => [...later, blobOf("sound")].includes(name)),
        [],
    );

    // A new version fetches what has changed, and the cache drops what only the old one used.
    server.answer = (_name, bytes) => bytes;
    server.folder = siteOf(game({ ...FILES, "sounds/tone.wav": tone(880) }));
    await tab.page.reload();
    await tab.plays();
    await until(async () => !(await tab.stored("blobs")).includes(`test.game,${path.basename(blobOf("sound"))}`));
    assert.deepEqual(
        server.takeBlobRequests().filter((name) => later.includes(name)),
        [],
    );
});

test("a script that needs another scene's picture gets it at once", async (t) => {
    const { open, server } = await visitor(t, site);
    let hasScriptAsked = false;
    server.answer = (name, bytes) => (later.includes(name) && !hasScriptAsked ? new Promise(() => {}) : bytes);
    const tab = await open();
    await tab.plays();
    await until(() => server.requests.includes(blobOf("texture")));
    hasScriptAsked = true;
    await tab.press("f");
    await tab.printed("shown");
    assert.equal(server.requests.filter((name) => name === blobOf("texture")).length, 2);
    assert.deepEqual(tab.lines, []);
});

/** @type {[string, (bytes: Buffer) => Buffer | number, RegExp][]} */
const faults = [
    ["is missing", () => 404, /the server answers 404 for blobs/],
    ["is damaged", (bytes) => Buffer.from(bytes).fill(7, 40, 44), /does not match its hash/],
];
for (const [fault, spoil, said] of faults) {
    test(`a blob that ${fault} is told of, and tried again on request`, async (t) => {
        const { open, server } = await visitor(t, site);
        server.answer = (name, bytes) => (name === blobOf("sound") ? spoil(bytes) : bytes);
        const tab = await open();
        await tab.printed(said);
        await tab.ticks();
        assert.equal(await barColor(tab), "e84848");
        server.answer = (_name, bytes) => bytes;
        await tab.press("Enter");
        await tab.printed("started");
    });
}

test("a game can be left while it downloads", async (t) => {
    const { open, server } = await visitor(t, site);
    server.answer = (name, bytes) => (name === blobOf("sound") ? new Promise(() => {}) : bytes);
    const tab = await open();
    await tab.reaches({ path: "/play/test.game", stage: "waiting" });
    await tab.leaveGame();
    await tab.reaches({ stage: "running" });
    assert.ok(!tab.lines.includes("started"));
});
