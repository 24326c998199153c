import { PageFailure } from "../../../browser/failure.ts";
import { type Shelf, type Target, targetOf } from "../../../browser/targets.ts";
import { RunError } from "../../../model/errors.ts";
import { code, listOf } from "../../../model/message.ts";
import { nodesUnder, type PenNode, type PenTheme, themeWithin } from "../../../model/pen.ts";
import { splitFrame } from "../../../model/walk.ts";
import type { Analysis } from "../../../semantic/analysis.ts";
import { didYouMean } from "../../../syntax/values/spelling.ts";
import { extensionOf } from "../../../tree/paths.ts";
import { type Design, designsOf } from "../../pen/model/designs.ts";
import { framePage } from "./frame-page.ts";
import { expand } from "./instances.ts";

/** A design, ready for the browser: a generated page, or a mock-up's own. */
export interface Frame {
  readonly name: string;
  readonly source: { readonly html: string } | { readonly target: Target };
  /** Selects the frame within its page. */
  readonly root: string | undefined;
  readonly isDark: boolean;
  /** What could not be drawn. */
  readonly gaps: readonly string[];
}

/** The frame that was asked for is not there. */
export class NoSuchFrame extends RunError {}

const MOST_NAMES = 60;
const DARK = /dark|night/i;

function nodeNamed({ document, file }: Design, name: string | undefined): PenNode {
  const isFrame = ({ type }: PenNode): boolean => /^(frame|group|ref)$/.test(type ?? "");
  const tops = document.children.filter(isFrame);
  const plain = (text: string | undefined): string | undefined => text?.normalize().trim().toLowerCase();
  const tests = [
    (node: PenNode) => node.name === name,
    (node: PenNode) => node.id === name,
    (node: PenNode) => plain(node.name) === plain(name),
  ];
  const pools = [tops, nodesUnder(document.children).filter(isFrame)];
  const found =
    name === undefined
      ? tops
      : pools.flatMap((pool) => tests.map((test) => pool.filter(test))).find((nodes) => nodes.length > 0);
  if (found?.length === 1 && found[0]) return found[0];
  if (name !== undefined && found) {
    const ids = found.map(({ id = "" }) => code(`${file.path}#${id}`));
    throw new NoSuchFrame(
      `${code(file.path)} has ${found.length} frames named ${code(name)}; name one by its id: ${listOf(ids, "or", MOST_NAMES)}`,
    );
  }
  const names = tops.flatMap((node) => node.name ?? node.id ?? []);
  const known =
    names.length > 0
      ? `its frames are ${listOf(
          names.map((each) => code(each)),
          "and",
          MOST_NAMES,
        )}`
      : "it has no frames";
  const fault =
    name === undefined
      ? `name a frame of ${code(file.path)} after a ${code("#")}`
      : `${code(file.path)} has no frame ${code(name)}`;
  throw new NoSuchFrame(`${fault}; ${known}${name === undefined ? "" : didYouMean(name, names)}`);
}

/** The theme that a nested frame's ancestors set. */
function themeAround(nodes: readonly PenNode[], frame: PenNode, theme: PenTheme): PenTheme {
  const holder = nodes.find((node) => node !== frame && node.start <= frame.start && frame.end <= node.end);
  return holder ? themeAround(holder.children, frame, themeWithin(theme, holder)) : theme;
}

function penFrame(address: string, design: Design, wantsDark: boolean): Frame {
  const { document, file } = design;
  const node = nodeNamed(design, splitFrame(address).name);
  const axes = [
    document,
    ...[...document.imports.keys()].flatMap((alias) => design.imported(alias)?.document ?? []),
  ].flatMap(({ themes }) => [...themes]);
  const dark = Object.fromEntries(
    axes.flatMap(([axis, values]) =>
      values
        .filter((value) => DARK.test(value))
        .slice(0, 1)
        .map((value) => [axis, value]),
    ),
  );
  if (wantsDark && Object.keys(dark).length === 0)
    throw new NoSuchFrame(`${code(file.path)} has no dark theme; name the dark frame itself under ${code("dark")}`);
  const outer = themeAround(document.children, node, {});
  const { root, gaps } = expand(design, node, outer, wantsDark ? dark : {});
  if (!root) throw new PageFailure(gaps[0] ?? "its frame draws nothing");
  const page = framePage(root);
  const theme = {
    ...Object.fromEntries(axes.map(([axis, [first = ""]]) => [axis, first])),
    ...themeWithin(outer, node),
  };
  const isDark = wantsDark || Object.values(theme).some((value) => DARK.test(value));
  return { name: address, source: { html: page.html }, root: "[data-frame]", isDark, gaps: [...gaps, ...page.gaps] };
}

/** Throws `NoSuchFrame` for one that is not there, and `PageFailure` for one that cannot be read. */
export async function frameAt(address: string, analysis: Analysis, shelf: Shelf, wantsDark = false): Promise<Frame> {
  const { path, name } = splitFrame(address);
  const absent = (): NoSuchFrame =>
    new NoSuchFrame(
      `the design ${code(path)} is not a file of the repository${didYouMean(path, shelf.tree.entries.keys())}`,
    );
  if (extensionOf(path) !== ".pen") {
    const target = await targetOf(path, shelf);
    if (target.pages.length === 0) throw absent();
    return {
      name: address,
      source: { target },
      root: name && `[id=${JSON.stringify(name)}]`,
      isDark: wantsDark,
      gaps: [],
    };
  }
  const design = designsOf(analysis).get(path);
  if (design) return penFrame(address, design, wantsDark);
  if (!shelf.tree.entries.has(path)) throw absent();
  const reason =
    analysis.byPath.get(path)?.facts.problems[0]?.reason ??
    analysis.coverage.find((file) => file.path === path)?.reason;
  throw new PageFailure(`${code(path)} cannot be read${reason ? `: ${reason}` : ""}`);
}
