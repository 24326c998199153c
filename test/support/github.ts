import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, onTestFinished } from "vitest";
import { GitHub } from "../stand-in/github.mjs";
import { projectPath, THEME } from "./checking.ts";
import { built, folderWith } from "./command-line.ts";

const REQUESTS = JSON.parse(readFileSync(projectPath("fixtures/schemas/github-requests.json"), "utf8"));
const ajv = new Ajv({ strict: false, validateFormats: false });

/** Throws unless GitHub's OpenAPI description allows the request. */
export function validate(route, queryNames, body) {
  const { query, body: schema } = REQUESTS[route];
  const unknown = [
    ...queryNames.filter((name) => !query.includes(name)),
    ...Object.keys(body ?? {}).filter((name) => !(name in schema.properties)),
  ];
  if (unknown.length > 0) throw new Error(`${route} takes no ${unknown}`);
  if (schema && !ajv.validate(schema, body)) throw new Error(`${route}: ${ajv.errorsText()}`);
}

export const TYPO = ".card {\n  color: var(--colour-text);\n}\n";

/** A stand-in whose main branch has the theme and these files. Any malformed request fails the test. */
export async function startGitHub(files = {}, options = {}) {
  const hub = await GitHub.start(folderWith(), built("index.js"));
  hub.validate = validate;
  hub.commit("main", { "theme.css": THEME, ...files }, options);
  onTestFinished(() => {
    hub.stop();
    expect(hub.complaints).toEqual([]);
  });
  return hub;
}

/** Commits to the branch `topic`, and gives the event of its pull request. */
export function propose(hub, files, options = {}) {
  hub.commit("topic", files);
  return hub.pullRequest("topic", options);
}

export const annotated = (hub) =>
  hub.checkRuns
    .at(-1)
    .annotations.map(({ annotation_level, path, start_line }) => `${annotation_level} ${path}:${start_line}`);

/** The workflow commands in a log, as the runner would find them. */
export const commandsIn = (log) =>
  [...log.matchAll(/^\s*::([\w-]+)|##\[([\w-]+)/gm)].map(([, modern, legacy]) => modern ?? legacy);

export const typos = (count) =>
  Array.from({ length: count }, (_, index) => `.é${index} { color: var(--héllo-${index}); }\n`).join("");
