import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { readFigma } from "../../src/syntax/figma/answer.ts";
import { CLEAN_ENV } from "../stand-in/files.mjs";
import { built, cli, folderWith } from "../support/command-line.ts";
import { forFile, forNodes, forVariables, node, solid, text } from "../support/figma.ts";

const LINK = "https://www.figma.com/design/AbC123/Harbour?node-id=4-1&t=x";
const TOKEN = "figd_stand-in";
const pay = (x) => {
  const layers = [text("Your basket", [x + 24, 24, 99, 24]), text("Draft", [x, 0, 9, 9], {}, { visible: false })];
  const children = layers.map((layer, at) => ({ ...layer, id: `4:${at + 2}` }));
  return { ...node("FRAME", "Pay", [x, 0, 375, 200], { fills: [solid("#0b5fd0")] }, ...children), id: "4:1" };
};
const reversed = (json) =>
  JSON.stringify(JSON.parse(json), (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );

/** A stand-in for Figma that gives these answers in turn. Each is a body, or `[status, body, headers]`. */
async function standIn(...answers) {
  const asked = [];
  const server = createServer(({ url, headers }, response) => {
    const answer = answers[Math.min(asked.length, answers.length - 1)];
    const [status, body, more] = typeof answer === "string" ? [200, answer] : answer;
    asked.push({ url, token: headers["x-figma-token"], at: Date.now() });
    response.writeHead(status, more).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close());
  const cwd = folderWith({ "notes.json": "{}" });
  const usual = { ...CLEAN_ENV, FIGMA_TOKEN: TOKEN, FIGMA_API_URL: `http://127.0.0.1:${server.address().port}` };
  const pull = (args = [LINK], env = {}) =>
    new Promise((resolve) =>
      execFile(
        process.execPath,
        [built("cli.js"), "figma", "pull", ...args],
        { cwd, env: { ...usual, ...env } },
        (error, _, stderr) => resolve({ exit: error?.code ?? 0, stderr }),
      ),
    );
  return { asked, pull, cwd, read: (name) => readFileSync(join(cwd, name), "utf8") };
}

it("writes a pruned frame, and the same bytes after it is moved and saved again", async () => {
  const { asked, pull, read } = await standIn(forNodes([pay(0)]), reversed(forNodes([pay(700)], {}, "2")));
  expect(await pull()).toMatchObject({ exit: 0, stderr: expect.stringContaining('--frame "pay.figma.json#Pay"') });
  expect(asked).toMatchObject([{ url: "/v1/files/AbC123/nodes?ids=4%3A1", token: TOKEN }]);
  const first = read("pay.figma.json");
  expect(first).not.toMatch(/Draft|constraints|version/);
  expect(readFigma(first).nodes[0].children).toMatchObject([
    { characters: "Your basket", absoluteBoundingBox: { x: 24, y: 24 } },
  ]);
  expect([(await pull()).exit, read("pay.figma.json")]).toEqual([0, first]);
});

it("pulls variables, and replaces no other file unasked", async () => {
  const { asked, pull, read } = await standIn(
    forVariables({ Theme: [["Light", "Dark"], { ink: ["#1c2430", "#ffffff"] }] }),
  );
  expect((await pull([LINK, "--variables"])).exit).toBe(0);
  expect(asked[0].url).toBe("/v1/files/AbC123/variables/local");
  const { values } = readFigma(read("variables.figma.json")).document.variables.get("ink");
  expect(values.map(({ written }) => written.value)).toEqual(["#1c2430", "#ffffff"]);
  expect([(await pull([LINK, "--variables", "--output", "notes.json"])).exit, read("notes.json")]).toEqual([2, "{}"]);
});

it("waits as long as a rate limit says", async () => {
  const { asked, pull } = await standIn([429, "{}", { "retry-after": "1" }], forNodes([pay(0)]));
  expect((await pull()).exit).toBe(0);
  expect(asked[1].at - asked[0].at).toBeGreaterThanOrEqual(990);
});

it.each([
  [
    [429, "{}", { "retry-after": "396749", "x-figma-rate-limit-type": "low" }],
    /View or Collab seat.*try again in 5 days/,
    1,
  ],
  [[429, "{}", { "retry-after": "0" }], /rate limit is used up/, 4],
  [
    [403, `{"status":403,"err":"Invalid token ${TOKEN}"}`],
    /refused the token.*`file_content:read`.*`Invalid token …`/,
    1,
  ],
  [[404, '{"status":404,"err":"Not found"}'], /no such file/, 1],
  [[302, "", { location: "/elsewhere" }], /redirect/, 1],
  ['{"nodes":{"4:1":null}}', /found no node `4:1`/, 1],
  [forNodes([pay(0)]).slice(0, 300), /cut off/, 1],
])("names the error of answer %#, and writes nothing", async (answer, cause, requests) => {
  const { asked, pull, cwd } = await standIn(answer);
  expect(await pull()).toEqual({ exit: 2, stderr: expect.stringMatching(cause) });
  expect([asked.length, readdirSync(cwd)]).toEqual([requests, ["notes.json"]]);
});

it("asks nothing without a token or a link", async () => {
  const { asked, pull } = await standIn("");
  expect((await pull([LINK], { FIGMA_TOKEN: "" })).stderr).toContain("set `FIGMA_TOKEN`");
  expect((await pull(["Pay"])).stderr).toContain("is not a link to a Figma design");
  expect(asked).toEqual([]);
});

it("reads an export of 20 MB in a heap of 256 MB", () => {
  const frames = Array.from({ length: 450 }, (_, at) =>
    node(
      "FRAME",
      `Screen ${at}`,
      [0, 0, 375, 900],
      {},
      ...Array.from({ length: 100 }, (_, y) => text("Row", [at, y, 99, 24])),
    ),
  );
  const file = forFile(frames);
  const { exit, json } = cli(folderWith({ "ui.figma.json": file }), "check --rules pen --json", {
    NODE_OPTIONS: "--max-old-space-size=256",
  });
  expect([file.length > 20e6, exit, json()["design-summary"].designs]).toEqual([true, 0, 1]);
}, 60_000);
