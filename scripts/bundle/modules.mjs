// Turns each source file into a function that runs when one of its exports is first used, and each folder into a chunk.
import { posix } from "node:path";
import { parse } from "@babel/parser";
import { transform } from "esbuild";
import { libraryOf } from "./libraries.mjs";
import { MINIFIED, TARGET } from "./settings.mjs";

/** Stands for an import in a compiled module. It is replaced as text, so no source may hold it. */
const IMPORT = "__import_";

export const isPack = (source) => source.includes("packs.generated/");
export const isOwn = (source) => source.startsWith("src/") || source === "package.json";
export const chunkOf = (path) =>
  posix
    .dirname(path)
    .replace(/^(src\/?|\.)/, "")
    .replaceAll("/", "-") || "check";
export const nameOf = (path) => JSON.stringify(posix.basename(path, ".ts"));

/**
 * One source file, as the body of a function that returns its exports. Each use of an import is written as a member of
 * `__import_N`, where N is the place of its source in `sources`.
 */
export async function compile(path, text) {
  const { code } = await transform(text, { ...TARGET, loader: "ts", format: "esm", sourcefile: path });
  if (code.includes(IMPORT)) throw new Error(`${path} holds ${IMPORT}, which the bundler keeps for itself`);
  const [sources, exported, define] = [[], [], {}];
  const placeOf = (specifier) => {
    const source = specifier.startsWith(".") ? posix.join(posix.dirname(path), specifier) : specifier;
    return sources.includes(source) ? sources.indexOf(source) : sources.push(source) - 1;
  };
  let body = "";
  for (const node of parse(code, { sourceType: "module" }).program.body) {
    if (node.type === "ImportDeclaration") {
      if (node.specifiers.length === 0) throw new Error(`${path} imports ${node.source.value} only to run it`);
      for (const { type, local, imported } of node.specifiers) {
        const member = type === "ImportNamespaceSpecifier" ? "" : `.${imported?.name ?? "default"}`;
        define[local.name] = `${IMPORT}${placeOf(node.source.value)}${member}`;
      }
    } else if (node.type === "ExportNamedDeclaration")
      exported.push(...node.specifiers.map(({ local, exported: { name } }) => `${name}: ${local.name}`));
    else body += `${code.slice(node.start, node.end)}\n`;
  }
  const linked = await transform(`${body}return { ${exported} };`, { ...TARGET, define });
  return { path, sources, body: linked.code };
}

/** The members that a compiled module takes from the source at this place. */
export function membersOf({ body }, place) {
  return Array.from(body.matchAll(new RegExp(String.raw`${IMPORT}${place}\.(\w+)`, "g")), ([, member]) => member);
}

export async function chunkFrom(modules) {
  const sources = [...new Set(modules.flatMap((module) => module.sources))];
  const links = `${sources.map((_, at) => `var $${at};`).join("")}
    const $link = (at) => { switch (at) { ${sources.map((source, at) => `case ${at}: return ${requiring(source)};`).join("")} } };`;
  const functions = modules.map(({ path, sources: own, body }) => {
    const linked = body.replace(new RegExp(String.raw`${IMPORT}(\d+)`, "g"), (_, place) => {
      const at = sources.indexOf(own[place]);
      return `($${at} ??= $link(${at}))`;
    });
    return `exports[${nameOf(path)}] = once(() => {\n${linked}});`;
  });
  const once = "const once = (run, result) => () => result ??= run();";
  const top = functions.some((text) => text.includes("BUNDLE_FOLDER")) ? 'const $top = __dirname + "/..";' : "";
  const text = ['"use strict";', once, top, links, ...functions].join("\n").replaceAll("BUNDLE_FOLDER", "$top");
  return (await transform(text, MINIFIED)).code;
}

function requiring(source) {
  if (isPack(source)) return `{ default: require("../packs/${posix.basename(source)}") }`;
  if (isOwn(source)) return `require("./${chunkOf(source)}.js")[${nameOf(source)}]()`;
  if (source.startsWith("node:")) return `require("${source}")`;
  return `require("../libraries/${libraryOf(source)}.js")[${JSON.stringify(source)}]`;
}
