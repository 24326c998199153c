import { readFileSync, statSync } from "node:fs";
import { compareText, unique } from "../model/collections.ts";
import { RunError } from "../model/errors.ts";
import type { FigmaNode } from "../model/figma.ts";
import { code, listOf, plural } from "../model/message.ts";
import { EXIT, type ExitCode } from "../model/verdict.ts";
import { kebab } from "../semantic/bindings/names.ts";
import { type Answer, parseAnswer } from "../syntax/figma/answer.ts";
import { rounded } from "../syntax/figma/variables.ts";
import { problemOf } from "../syntax/limits.ts";
import { decode } from "../tree/text.ts";
import { LARGEST_FILE } from "../workspace/coverage.ts";
import { save } from "./design-md/output.ts";
import { askFigma } from "./figma-api.ts";
import { note } from "./streams.ts";

interface PullFlags {
  readonly output?: string | undefined;
  readonly force?: boolean | undefined;
  readonly variables?: boolean | undefined;
}

const USAGE = `write ${code("design-check figma pull <frame URL>")}; in Figma, select the frame and copy the link to it`;

/** A branch is a file with a key of its own. */
function parseLink(link: string): { key: string; id: string | undefined } {
  const url = URL.canParse(link) ? new URL(link) : undefined;
  const [, file, branch] = /^\/(?:design|file|proto)\/(\w+)(?:\/branch\/(\w+))?/.exec(url?.pathname ?? "") ?? [];
  if (!url || !file || !/(^|\.)figma(-gov)?\.com$/.test(url.hostname))
    throw new RunError(`${code(link)} is not a link to a Figma design; ${USAGE}`);
  return { key: branch ?? file, id: url.searchParams.get("node-id")?.replaceAll("-", ":") || undefined };
}

/** Without hidden layers, and with each frame at the origin, so that moving one on the canvas changes nothing. */
function pruned(node: FigmaNode, origin?: { x: number; y: number }): FigmaNode {
  const box = node.type === "SECTION" ? undefined : (node.absoluteBoundingBox ?? undefined);
  const from = origin ?? box;
  return {
    ...node,
    absoluteBoundingBox: box && from && { ...box, x: box.x - from.x, y: box.y - from.y },
    children: node.children?.filter(({ visible }) => visible !== false).map((child) => pruned(child, from)),
  };
}

function byId<T>(entries: readonly (readonly [string, T])[]): Record<string, T> {
  return Object.fromEntries(entries.toSorted(([a], [b]) => compareText(a, b)));
}

/** In the shape of Figma's answer, less all that changes with each request. */
function written({ subtrees, variables, variableCollections }: Answer): string {
  const nodes = subtrees.map(({ document, components, componentSets }) => ({
    document: pruned(document),
    components: byId(Object.entries(components)),
    componentSets: byId(Object.entries(componentSets)),
  }));
  const meta = {
    variableCollections: byId(variableCollections.map((each) => [each.id, each])),
    variables: byId(
      variables.map((each) => [each.id, { ...each, valuesByMode: byId(Object.entries(each.valuesByMode)) }]),
    ),
  };
  const answer = nodes.length > 0 ? { nodes: byId(nodes.map((each) => [each.document.id, each])) } : { meta };
  const plain = (_: string, value: unknown): unknown =>
    typeof value === "number" ? rounded(value) : Array.isArray(value) && value.length === 0 ? undefined : value;
  return `${JSON.stringify(answer, plain, "\t")}\n`;
}

function answerIn(text: string): Answer | string {
  try {
    return parseAnswer(text);
  } catch (error) {
    if (error instanceof RangeError) return problemOf(error).reason;
    throw error;
  }
}

/** An earlier pull of the same things is replaced unasked. Any other file would be lost. */
function isEarlierPull(path: string, { subtrees, variableCollections }: Answer): boolean {
  const old = statSync(path, { throwIfNoEntry: false })?.isFile() ? answerIn(decode(readFileSync(path))) : "";
  if (typeof old === "string") return false;
  const isKept = ({ document }: Answer["subtrees"][number]): boolean =>
    subtrees.some((each) => each.document.id === document.id);
  const collections = old.variableCollections.map(({ id }) => id);
  return (
    old.subtrees.every(isKept) &&
    (collections.length === 0 || variableCollections.some(({ id }) => collections.includes(id)))
  );
}

export async function figmaCommand([action, ...links]: readonly string[], flags: PullFlags): Promise<ExitCode> {
  if (action !== "pull" || links.length === 0) throw new RunError(USAGE);
  const places = links.map(parseLink);
  const [key, otherKey] = unique(places.map((place) => place.key));
  if (otherKey) throw new RunError("these links are to several Figma files; pull each file by itself");
  const ids = flags.variables || places.some(({ id }) => !id) ? [] : unique(places.flatMap(({ id }) => id ?? []));
  // All frames go in one request, since some seats get only a few a month.
  const path = flags.variables
    ? "/variables/local"
    : ids.length > 0
      ? `/nodes?ids=${encodeURIComponent(ids.join())}`
      : "";
  const answer = answerIn(
    await askFigma(`/v1/files/${key}${path}`, flags.variables ? "file_variables:read" : "file_content:read"),
  );
  if (typeof answer === "string") throw new RunError(`Figma's answer cannot be used: ${answer}`);
  const frames = answer.subtrees.map(({ document }) => document);
  const absent = ids.filter((id) => !frames.some((frame) => frame.id === id)).map((id) => code(id));
  if (absent.length > 0) throw new RunError(`Figma found no node ${listOf(absent, "or")}`);
  const text = written(answer);
  if (Buffer.byteLength(text) > LARGEST_FILE)
    throw new RunError(`it is more than the ${LARGEST_FILE / 2 ** 20} MB that a check reads; pull single frames`);
  const name = flags.variables ? "variables" : (ids.length === 1 && kebab(frames[0]?.name ?? "")) || "design";
  const output = flags.output ?? `${name.slice(0, 80)}.figma.json`;
  save(output, text, flags.force ?? isEarlierPull(output, answer));
  const next = ids.length > 0 ? `; walk it with ${code(`--frame "${output}#${frames[0]?.name}"`)}` : "";
  const what = flags.variables
    ? plural(answer.variables.length, "variable")
    : listOf(frames.map((frame) => code(frame.name)));
  if (output !== "-") note(`wrote ${what} to ${code(output)}${next}`);
  return EXIT.pass;
}
