import { type Blame, type KeptCapture, type Origin, originKey, type RenderedNode } from "../model/capture.ts";
import type { Span } from "../model/facts.ts";
import { lineage } from "../model/geometry.ts";
import { classesOfNode, selectorOf } from "../model/rendered-nodes.ts";
import type { Analysis } from "../semantic/analysis.ts";
import { valueAt } from "../semantic/bindings/values.ts";
import type { Placed } from "../semantic/declarations.ts";
import type { RenderedPage } from "../semantic/rendering.ts";
import { classesOf } from "../semantic/tailwind/class-uses.ts";
import { setupsOf } from "../semantic/tailwind/setups.ts";
import { environmentsAt } from "../semantic/themes/environments.ts";
import { tokensByVariable } from "../semantic/tokens/tokens.ts";
import { isCustom } from "../syntax/values/properties.ts";
import { isProduct, type SourceFile } from "../workspace/workspace.ts";
import { declarationOf } from "./written-declarations.ts";
import { childrenOf, classIn, elementOf, inPage, ownerOf, type Writing, writingsOf } from "./written-elements.ts";

export interface PageSite extends Span {
  readonly file: SourceFile;
  readonly anchor: string;
  /** Set when it only stands for its cause, which may show first on another page another time. Equal for one cause. */
  readonly standsFor?: string | undefined;
  /** The declaration, when it is not the project's own or cannot be traced back. */
  readonly foreign?: Origin | undefined;
  /** It is the node's own element, and not one around it. */
  readonly isElement?: boolean | undefined;
  /** The whole rule or tag that it stands in. */
  readonly around?: Span | undefined;
}

type Traced = Pick<KeptCapture, "nodes" | "origins"> & Partial<Pick<KeptCapture, "view">>;

/** The source of a rendered node: the first blamed declaration or class that the project wrote, or else its element. */
export function siteOfNode(
  analysis: Analysis,
  page: RenderedPage,
  capture: Traced,
  node: number,
  blames: readonly Blame[],
): PageSite {
  const { nodes, origins } = capture;
  const [origin] = blames.flatMap((blame) => {
    const traced = origins.get(originKey(blame));
    return traced && !blame.except?.test(traced.value) ? traced : [];
  });
  const placed = origin && declarationOf(origin, analysis, page, nodes);
  if (placed) {
    const site = siteOfDeclaration(placed);
    return isProduct(placed.file) ? site : { ...site, standsFor: `${site.anchor} ${origin?.property}` };
  }
  const [byClass] = origin ? classSites(analysis, page, nodes, origin) : [];
  if (byClass?.isOwn) return byClass;
  const site = elementSite(analysis, page, nodes, node);
  if (origin?.selector)
    return { ...site, anchor: origin.selector, standsFor: `${origin.selector} ${origin.property}`, foreign: origin };
  return site.file === page.file || site.standsFor
    ? { ...site, standsFor: `${site.anchor} ${selectorOf(nodes, node)}` }
    : site;
}

/** Every place of the source that has a say in what was seen of a node: declarations, classes, tokens and the element. */
export function causesOfNode(
  analysis: Analysis,
  page: RenderedPage,
  { nodes, origins, view }: Traced,
  node: number,
  blames: readonly Blame[],
): PageSite[] {
  const theme = view?.theme ?? "";
  const sitesOf = (origin: Origin): PageSite[] => {
    const placed = declarationOf(origin, analysis, page, nodes);
    if (placed) return [siteOfDeclaration(placed), ...variablesOf(analysis, placed, theme)];
    return isCustom(origin.property) ? tokenSites(analysis, origin, theme) : [];
  };
  const traced = blames.flatMap((blame) => origins.get(originKey(blame)) ?? []);
  const declared = traced.flatMap((origin) => [origin, ...(origin.through ?? [])]).flatMap(sitesOf);
  const classes = traced.flatMap((origin) => classSites(analysis, page, nodes, origin));
  const written = traced.length > 0 ? [] : likelyElements(analysis, page, nodes, ownerOf(nodes, node));
  return [...declared, ...classes, ...written.flatMap(siteOfElement)].filter(
    ({ file }) => isProduct(file) || file === page.file,
  );
}

function siteOfDeclaration({ file, block, declaration: { start, end } }: Placed): PageSite {
  const last = block.declarations.at(-1)?.end ?? end;
  const around = { start: block.start, end: Math.max(last, file.text.slice(0, last + 200).indexOf("}", last) + 1) };
  return { file, anchor: block.anchor, start, end, around };
}

function siteOfElement({ file, anchor, element }: Writing): PageSite[] {
  return element ? [{ file, anchor, start: element.start, end: element.end }] : [];
}

/** The Sass, Less and script variables of a declaration, which the browser never sees. */
function variablesOf(analysis: Analysis, placed: Placed, theme: string): PageSite[] {
  const all = environmentsAt(analysis, placed);
  const environment = all.find((each) => each.theme.name === theme) ?? all[0];
  return valueAt(analysis, placed, environment).through.filter(({ name }) => !isCustom(name));
}

/** A custom property that a build wrote, from `@theme` or from a token file. */
function tokenSites(analysis: Analysis, { property }: Origin, theme: string): PageSite[] {
  const tokens = tokensByVariable(analysis).get(property) ?? [];
  const themed = tokens.filter((token) => token.theme === theme);
  return themed.length > 0 ? themed : tokens.filter((token) => token.theme === "");
}

/**
 * Where the source may give an element the class that a rule selects it by. The likeliest `isOwn` if it can stand for
 * the rule: no other fits as well, and the class is a utility or the element is in no page of the project's.
 */
function classSites(
  analysis: Analysis,
  { file }: RenderedPage,
  nodes: readonly RenderedNode[],
  { selector, owner = -1 }: Origin,
): (PageSite & { readonly isOwn: boolean })[] {
  const selected = classesOf([selector]);
  for (const index of lineage(nodes, ownerOf(nodes, owner))) {
    const present = classesOfNode(nodes[index]);
    const name = selected.find((each) => present.includes(each));
    if (name === undefined) continue;
    const own = isProduct(file) ? inPage(nodes, index, file) : undefined;
    const fits = own ? [{ ...own, score: 1 }] : writingsOf(analysis, file, nodes, index, name);
    const [best, second] = fits;
    if (!best) return [];
    const isUtility = !own || setupsOf(analysis, file).some(({ utilities }) => utilities.makesCss(name));
    return fits.flatMap((fit) => {
      const written = fit.score * 2 >= best.score ? classIn(fit, name, nodes[index]) : undefined;
      const isOwn = isUtility && second?.score !== best.score;
      return written
        ? [{ file: fit.file, anchor: fit.anchor, start: written.start, end: written.end, around: fit.element, isOwn }]
        : [];
    });
  }
  return [];
}

/** A component that is used with no class and no text is known only by the element around it. */
function likelyElements(
  analysis: Analysis,
  page: RenderedPage,
  nodes: readonly RenderedNode[],
  index: number,
): Writing[] {
  const own = isProduct(page.file) && inPage(nodes, index, page.file);
  if (own) return [own];
  const { tag, parent = -1 } = nodes[index] ?? {};
  const fitting = writingsOf(analysis, page.file, nodes, index).filter((fit) => fit.element && fit.isWhole);
  const around = elementOf(analysis, page.file, nodes, parent);
  const beside = (around ? childrenOf(around) : []).filter(
    ({ element, classes }) => classes.length === 0 && (element?.tag === tag || /^[A-Z]/.test(element?.tag ?? "")),
  );
  return [...fitting, ...beside];
}

function elementSite(analysis: Analysis, page: RenderedPage, nodes: readonly RenderedNode[], node: number): PageSite {
  const own = ownerOf(nodes, node);
  const anchor = selectorOf(nodes, node);
  for (const at of lineage(nodes, own)) {
    const written = elementOf(analysis, page.file, nodes, at);
    const [site] = written ? siteOfElement(written) : [];
    // Script made it, so it is named by what it is, at the nearest element that is written somewhere.
    if (site) return at === own ? { ...site, isElement: true } : { ...site, anchor, standsFor: anchor };
  }
  const start = storyStart(page);
  return { file: page.file, anchor, start, end: start };
}

/** Where a story is exported, which is what the end of its id is made from. 0 for any other page. */
function storyStart({ name, file }: RenderedPage): number {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  const id = letters(/#.*--(\S+)/.exec(name)?.[1] ?? "");
  const exported = id ? [...file.text.matchAll(/export (?:const|function) ([\p{L}\p{N}_$]+)/gu)] : [];
  return exported.find(([, own = ""]) => letters(own) === id)?.index ?? 0;
}
