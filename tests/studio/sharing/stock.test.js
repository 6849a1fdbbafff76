// Our builders through the stock y-websocket server, and the stock client on our host.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import path from "node:path";
import readline from "node:readline";
import { test } from "node:test";

import WebSocket from "ws";
import { WebsocketProvider } from "y-websocket";
import * as Y from "yjs";

import { ROOT, WS64, newFolder } from "../../web/games.js";

const [STONE, WATER] = ["core:blocks/stone/block", "core:blocks/fluid/water"];
const PASSWORD = "correct horse";

/** Repeats an assertion until it holds. */
async function eventually(check) {
    for (const end = Date.now() + 30_000; ; await new Promise((resume) => setTimeout(resume, 10))) {
        try {
            return await check();
        } catch (error) {
            if (Date.now() > end) throw error;
        }
    }
}

/** A program that runs until the test ends at the latest. */
function start(context, program, words, variables) {
    const child = spawn(program, words, { env: { ...process.env, ...variables }, stdio: ["pipe", "pipe", "ignore"] });
    const ended = once(child, "close");
    const lines = readline.createInterface(child.stdout)[Symbol.asyncIterator]();
    const stop = () => (child.kill(), ended);
    context.after(stop);
    return { input: child.stdin, line: async () => (await lines.next()).value, stop };
}

/** Someone with a folder of their own. peer.cpp says what `ask` takes. */
function person(context) {
    const variables = { WS64_HOME: newFolder() };
    return {
        world(words, status = 0) {
            const options = { env: { ...process.env, ...variables }, input: PASSWORD, encoding: "utf8" };
            const result = spawnSync(WS64, ["world", ...words], options);
            assert.equal(result.status, status, result.stderr);
            return (result.stdout + result.stderr).trim();
        },
        build(name) {
            const peer = start(context, path.join(ROOT, "build/pc/world_peer"), [name], variables);
            const ask = async (request = {}) => {
                peer.input.write(JSON.stringify(request) + "\n");
                return JSON.parse(await peer.line());
            };
            const sees = (wanted) =>
                eventually(async () => {
                    const seen = await ask();
                    assert.deepEqual(seen, { ...seen, ...wanted });
                });
            return { ask, sees };
        },
    };
}

async function freePort() {
    const listener = net.createServer();
    await once(listener.listen(0, "127.0.0.1"), "listening");
    const { port } = listener.address();
    await once(listener.close(), "close");
    return port;
}

async function stockServer(context, port) {
    const script = path.join(ROOT, "node_modules/@y/websocket-server/src/server.js");
    const server = start(context, process.execPath, [script], { HOST: "127.0.0.1", PORT: `${port}` });
    assert.match(await server.line(), /running at/);
    return server;
}

test("two of our clients build together through the stock server, also after it forgets all", async (context) => {
    const port = await freePort();
    const server = await stockServer(context, port);
    const [ann, bob] = [person(context), person(context)];
    ann.world(["new", "Castle"]);
    assert.match(bob.world(["join", `ws://127.0.0.1:${port}/castle`], 1), /no world has been shared there/);
    ann.world(["share", "Castle", `ws://127.0.0.1:${port}/castle`]);
    bob.world(["new", "Tower"]);
    assert.match(bob.world(["share", "Tower", `ws://127.0.0.1:${port}/castle`], 1), /another world is shared/);
    assert.match(bob.world(["join", `http://127.0.0.1:${port}/castle`]), /Joined the world 'Castle'/);

    const [anns, bobs] = [ann.build("Castle"), bob.build("Castle")];
    await anns.ask({ set: { "0,1,0": STONE }, announce: { name: "Ann" } });
    await bobs.ask({ set: { "1,1,0": WATER }, announce: { name: "Bob" } });
    const blocks = { "0,1,0": STONE, "1,1,0": WATER };
    await anns.sees({ state: "online", blocks, others: [{ name: "Bob" }] });
    await bobs.sees({ state: "online", blocks, others: [{ name: "Ann" }] });

    await server.stop();
    for (const builder of [anns, bobs]) await builder.sees({ state: "offline", others: [] });
    await anns.ask({ set: { "1,1,0": null } });
    await bobs.ask({ set: { "2,1,0": WATER } });
    await stockServer(context, port);
    const merged = { "0,1,0": STONE, "2,1,0": WATER };
    await anns.sees({ state: "online", blocks: merged, others: [{ name: "Bob" }] });
    await bobs.sees({ state: "online", blocks: merged, others: [{ name: "Ann" }] });
});

test("a stock client reads and edits a world on our host, but for its terms, and is seen there", async (context) => {
    const host = start(context, WS64, ["host", "--listen", "127.0.0.1:0"], { WS64_HOME: newFolder() });
    const address = `127.0.0.1:${/\(port (\d+)\)/.exec(await host.line())[1]}`;
    const body = JSON.stringify({ name: "Bob", password: PASSWORD });
    const { token } = await (await fetch(`http://${address}/api/register`, { method: "POST", body })).json();
    const ann = person(context);
    ann.world(["new", "Castle", "--mod", "garden"]);
    const id = ann.world(["share", "Castle", address, "--account", "Ann", "--register"]).split("/").at(-1);
    ann.world(["invite", "Castle", "Bob"]);
    const anns = ann.build("Castle");
    await anns.ask({ set: { "0,1,0": STONE }, announce: { name: "Ann" } });

    const doc = new Y.Doc();
    const options = { params: { token }, WebSocketPolyfill: WebSocket };
    const provider = new WebsocketProvider(`ws://${address}/worlds`, id, doc, options);
    context.after(() => (provider.destroy(), doc.destroy()));
    await eventually(() => assert.equal(doc.getMap("world").get("name"), "Castle"));
    const blocks = doc.getMap(`blocks/${doc.getMap("world").get("start")}`);
    await eventually(() => assert.equal(blocks.get("0,1,0"), STONE));
    await eventually(() => assert.deepEqual([...provider.awareness.getStates().values()], [{}, { name: "Ann" }]));

    blocks.delete("0,1,0");
    blocks.set("5,2,5", WATER);
    provider.awareness.setLocalStateField("name", "Bob");
    await anns.sees({ blocks: { "5,2,5": WATER }, others: [{ name: "Bob" }] });

    const [world, mods] = [doc.getMap("world"), doc.getMap("mods")];
    const terms = [world.toJSON(), mods.toJSON()];
    world.set("format", 99);
    world.set("datapack", "nobody.has.this");
    mods.delete("garden");
    await eventually(() => assert.deepEqual([world.toJSON(), mods.toJSON()], terms));

    provider.disconnect();
    await anns.sees({ state: "online", others: [] });
});
