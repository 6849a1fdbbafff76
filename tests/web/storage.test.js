import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { until, visitor } from "./browser.js";
import { COUNTER, ROOT, SERVER, game, siteOf } from "./games.js";

const site = siteOf(game(COUNTER));

test("a save outlasts a tab that is closed right after it", async (t) => {
    const { open } = await visitor(t, site);
    const tab = await open();
    await tab.printed("count 0");
    await tab.page.keyboard.press("e");
    await tab.printed("counted 1");
    await tab.page.close({ runBeforeUnload: true });
    await until(() => tab.page.isClosed());
    const next = await open();
    assert.equal(await next.printed(/^count /), "count 1");
    await next.page.waitForFunction(() => localStorage.length === 0); // It has reached the database.
    await next.page.reload();
    assert.equal(await next.printed(/^count /), "count 1");
});

test("a name that is typed in the settings is kept", async (t) => {
    const greeter = game({
        [SERVER]: `session.player_joined:connect(function(player) print("hi " .. player.name) end)`,
    });
    const { open, server } = await visitor(t, siteOf(greeter));
    const tab = await open("");
    await tab.reaches({ path: "/hub" });
    await tab.press("ArrowLeft", "Enter", "Enter");
    await tab.reaches({ mode: "typing" });
    await tab.page.keyboard.press("Backspace");
    await tab.page.keyboard.type("Wq");
    await tab.page.keyboard.press("Enter");
    await tab.reaches({ mode: "menu" });
    await tab.press("Escape");
    await tab.reaches({ path: "/hub" });
    await tab.page.goto(server.url("play/test.game.html"));
    assert.equal(await tab.printed(/^hi/), "hi PlayerWq");
});

test("of two tabs in one game, the one that has fallen behind does not save", async (t) => {
    const { open } = await visitor(t, site);
    const [behind, ahead] = [await open(), await open()];
    await Promise.all([behind.printed("count 0"), ahead.printed("count 0")]);
    await ahead.press("e", "e");
    await ahead.printed("counted 2");
    await ahead.leaveGame();
    await behind.press("e");
    assert.match(await behind.told(), /Another tab has saved this game/);
    await behind.leaveGame();
    await behind.press("Enter");
    assert.equal(await behind.printed(/^count /), "count 2");
});

/** @type {Record<string, () => void>} */
const refusals = {
    refused: () => {
        IDBFactory.prototype.open = () => {
            throw new DOMException("", "SecurityError");
        };
    },
    full: () => {
        IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
            throw new DOMException("", "QuotaExceededError");
        };
    },
    "a newer player's": () => {
        if (location.protocol === "http:") indexedDB.open("workshop64", 2); // A new tab is blank at first.
    },
};
for (const [state, refuse] of Object.entries(refusals)) {
    test(`play goes on, with saves for the visit, when the database is ${state}`, async (t) => {
        const { open, context } = await visitor(t, site);
        await context.addInitScript(refuse);
        const tab = await open();
        await tab.printed("count 0");
        await tab.press("e");
        assert.match(await tab.told(), /saves last only until the page is closed/);
        await tab.leaveGame();
        await tab.press("Enter");
        assert.equal(await tab.printed(/^count /), "count 1");
    });
}

test("the cache keeps to its size by dropping the least recently played", async (t) => {
    const { open, server } = await visitor(t, site);
    server.answer = (name, bytes) => (name === "catalogue.json" ? 404 : bytes); // So the page's own cache stays idle.
    const tab = await open();
    const kept = await tab.page.evaluate(async () => {
        const beside = (/** @type {string} */ name) => import(new URL(name, document.scripts[0].src).href);
        const database = await (await beside("database.js")).Database.open();
        /** @type {import("../../src/ports/web/page/cache.js").Cache} */
        const cache = new (await beside("cache.js")).Cache(database, 350);
        let now = 0;
        Date.now = () => ++now;
        const games = ["first", "second", "third", "fourth", "huge"];
        for (const id of ["first", "second", "third", "first", "fourth", "huge"]) {
            await cache.notePlayed(id);
            await cache.put(id, "blob", new Uint8Array(id === "huge" ? 351 : 100));
        }
        const found = await Promise.all(games.map((id) => cache.get(id, "blob")));
        return games.filter((_, place) => found[place]);
    });
    assert.deepEqual(kept, ["first", "third", "fourth"]);
});

test("this player opens the sample of the first database layout", async (t) => {
    const sample = path.join(ROOT, "tests/samples/format-1.site");
    const { open, server } = await visitor(t, site);
    const catalogue = fs.readFileSync(path.join(sample, "catalogue.json"));
    server.answer = (name, bytes) => (name.endsWith("main.js") ? 404 : bytes);
    const tab = await open();
    /** @type {{name: string, keyPath: string | null, records: {key?: IDBValidKey, value: string | object}[]}[]} */
    const stores = JSON.parse(fs.readFileSync(path.join(ROOT, "tests/samples/format-1.database.json"), "utf8"));
    await tab.page.evaluate(async (all) => {
        const request = indexedDB.open("workshop64", 1);
        const bytesOf = (/** @type {string} */ text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
        request.onupgradeneeded = () => {
            for (const { name, keyPath, records } of all) {
                const store = request.result.createObjectStore(name, { keyPath });
                for (const { key, value } of records)
                    store.put(typeof value === "string" ? bytesOf(value) : value, key);
            }
        };
        await new Promise((resolve) => (request.onsuccess = resolve));
    }, stores);
    server.answer = (name, bytes) => (name === "catalogue.json" ? catalogue : name.startsWith("blobs/") ? 404 : bytes);
    await tab.page.reload();
    assert.equal(await tab.printed(/^count /), "count 3");
});

test("this player opens the sample of a save that had not reached the database", async (t) => {
    const { open } = await visitor(t, site);
    const tab = await open();
    await tab.printed("count 0");
    const kept = fs.readFileSync(path.join(ROOT, "tests/samples/format-1.journal.json"), "utf8");
    await tab.page.evaluate((json) => void Object.assign(localStorage, JSON.parse(json)), kept);
    await tab.page.reload();
    assert.equal(await tab.printed(/^count [^0]/), "count 3");
});
