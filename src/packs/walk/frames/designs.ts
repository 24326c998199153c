import { PageFailure } from "../../../browser/failure.ts";
import { type Shelf, type Target, targetOf } from "../../../browser/targets.ts";
import { RunError } from "../../../model/errors.ts";
import type { FigmaExport } from "../../../model/figma.ts";
import { type Drawing, darkThemeOf } from "../../../model/layers.ts";
import { Lines } from "../../../model/lines.ts";
import { code, listOf } from "../../../model/message.ts";
import { splitFrame } from "../../../model/walk.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { readFigma } from "../../../syntax/figma/answer.ts";
import { problemOf } from "../../../syntax/limits.ts";
import { didYouMean } from "../../../syntax/values/spelling.ts";
import { extensionOf, folderOf } from "../../../tree/paths.ts";
import { decode } from "../../../tree/text.ts";
import { readFile } from "../../../tree/tree.ts";
import { LARGEST_FILE } from "../../../workspace/coverage.ts";
import type { PageJob } from "../../hooks.ts";
import { figmaFrame } from "../../pen/frames/figma.ts";
import { pencilFrame } from "../../pen/frames/pencil.ts";
import { designsOf } from "../../pen/model/designs.ts";
import { pageOfFrame } from "./drawing.ts";

/** A design of any kind, ready for the browser: a generated page, or a mock-up's own. */
export interface Frame extends Omit<Drawing, "root"> {
  readonly name: string;
  readonly source: { readonly html: string } | { readonly target: Target };
  /** Selects the frame within its page. */
  readonly root: string | undefined;
}

/** The frame that was asked for is not there. */
export class NoSuchFrame extends RunError {}

interface Named<Node> {
  readonly id: string | undefined;
  readonly name: string | undefined;
  readonly type: string | undefined;
  readonly children?: readonly Node[] | undefined;
}

const MOST_NAMES = 60;

function nodeAt<Node extends Named<Node>>(address: string, roots: readonly Node[]): Node {
  const { path, name } = splitFrame(address);
  const isFrame = ({ type = "" }: Node): boolean => /^(frame|group|ref|instance|component)$/i.test(type);
  const all = [...roots];
  for (const node of all) for (const child of node.children ?? []) all.push(child);
  const plain = (text: string | undefined): string | undefined => text?.normalize().trim().toLowerCase();
  const tests = [
    (node: Node) => node.name === name,
    // A link to a Figma frame spells its id with a hyphen.
    (node: Node) => node.id === name || node.id === name?.replace("-", ":"),
    (node: Node) => plain(node.name) === plain(name),
  ];
  const tops = roots.filter(isFrame);
  const candidates = [tops, all.filter(isFrame)].flatMap((pool) => tests.map((test) => pool.filter(test)));
  const found = name === undefined ? tops : candidates.find((nodes) => nodes.length > 0);
  if (found?.length === 1 && found[0]) return found[0];
  const ids = listOf(found?.map(({ id = "" }) => code(`${path}#${id}`)) ?? [], "or", MOST_NAMES);
  if (name !== undefined && found)
    throw new NoSuchFrame(`${code(path)} has ${found.length} frames named ${code(name)}; name one by its id: ${ids}`);
  const names = tops.flatMap((node) => node.name ?? node.id ?? []);
  const quoted = names.map((each) => code(each));
  const known = names.length > 0 ? `its frames are ${listOf(quoted, "and", MOST_NAMES)}` : "it has no frames";
  throw new NoSuchFrame(
    name === undefined
      ? `name a frame of ${code(path)} after a ${code("#")}; ${known}`
      : `${code(path)} has no frame ${code(name)}; ${known}${didYouMean(name, names)}`,
  );
}

/** A file that the run passed over, as generated or as other JSON, is read now that it is named. */
async function exportAt(path: string, { tree }: Shelf): Promise<FigmaExport> {
  if ((tree.entries.get(path)?.size ?? 0) > LARGEST_FILE)
    throw new PageFailure(`${code(path)} is more than ${LARGEST_FILE / 2 ** 20} MB; pull the frame by itself`);
  const text = decode((await readFile(tree, path)) ?? new Uint8Array());
  try {
    return readFigma(text);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const { start, reason } = problemOf(error);
    throw new PageFailure(`${code(`${path}:${new Lines(text).position(start).line}`)} cannot be read: ${reason}`);
  }
}

async function drawingAt(address: string, analysis: Analysis, shelf: Shelf, wantsDark: boolean): Promise<Drawing> {
  const { path } = splitFrame(address);
  const { facts } = analysis.byPath.get(path) ?? {};
  const noDark = (hint: string): NoSuchFrame =>
    new NoSuchFrame(`${code(path)} has no dark theme; ${hint}name the dark frame itself under ${code("dark")}`);
  if (extensionOf(path) === ".json") {
    const own = facts?.figma ?? (await exportAt(path, shelf));
    const isBeside = (file: { path: string }): number => Number(folderOf(file.path) === folderOf(path));
    const others = analysis.files.filter((file) => file.facts.figma).sort((a, b) => isBeside(b) - isBeside(a));
    const libraries = [own, ...others.flatMap((file) => file.facts.figma ?? [])];
    if (wantsDark && !libraries.some(({ document }) => Object.keys(darkThemeOf(document.themes)).length > 0))
      throw noDark("export the variables that have its dark mode, or ");
    return figmaFrame(nodeAt(address, own.nodes), libraries, wantsDark);
  }
  const design = designsOf(analysis).get(path);
  const reason = facts?.problems[0]?.reason ?? analysis.coverage.find((file) => file.path === path)?.reason;
  if (!design) throw new PageFailure(`${code(path)} cannot be read${reason ? `: ${reason}` : ""}`);
  const drawing = pencilFrame(design, nodeAt(address, design.document.children), wantsDark);
  if (wantsDark && !drawing.isDark) throw noDark("");
  return drawing;
}

/** Throws `NoSuchFrame` for one that is not there, and `PageFailure` for one that cannot be read. */
export async function frameAt(address: string, { analysis, shelf }: PageJob, wantsDark = false): Promise<Frame> {
  const { path, name } = splitFrame(address);
  const { entries } = shelf.tree;
  const target = /html?$/i.test(path) ? await targetOf(path, shelf) : undefined;
  if (target ? target.pages.length === 0 : !entries.has(path))
    throw new NoSuchFrame(
      `the design ${code(path)} is not a file of the repository${didYouMean(path, entries.keys())}`,
    );
  if (target)
    return {
      name: address,
      source: { target },
      root: name && `[id=${JSON.stringify(name)}]`,
      isDark: wantsDark,
      gaps: [],
    };
  const { root, ...rest } = await drawingAt(address, analysis, shelf, wantsDark);
  if (!root) throw new PageFailure(rest.gaps[0] ?? "its frame draws nothing");
  return { ...rest, name: address, source: { html: pageOfFrame(root) }, root: "[data-frame]" };
}
