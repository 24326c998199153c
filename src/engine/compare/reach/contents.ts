import { append } from "../../../model/collections.ts";
import type { Block } from "../../../model/facts.ts";
import { type Analysis, query } from "../../../semantic/analysis.ts";
import { valueAt } from "../../../semantic/bindings/values.ts";
import { hasBackdrop } from "../../../semantic/elements/backdrops.ts";
import { boxAt } from "../../../semantic/elements/box.ts";
import { documentOf } from "../../../semantic/elements/markup.ts";
import { type Route, routeOf } from "../../../semantic/elements/routes.ts";
import { componentOf } from "../../../semantic/scripts/components.ts";
import { environmentsAt } from "../../../semantic/themes/environments.ts";
import { isProduct, type SourceFile } from "../../../workspace/workspace.ts";
import type { Dependents } from "./dependents.ts";

/** The files whose elements may be shown inside markup that changed, and so may stand on another ground. */
export function contentsOf({ sources, files }: Dependents, base: Analysis, head: Analysis): Set<string> {
  const contents = new Set([...files].filter((path) => lookOf(base, path, sources) !== lookOf(head, path, sources)));
  const routeIn = (analysis: Analysis, path: string): string => {
    const route = routesIn(analysis).byPath.get(path);
    return `${route?.kind} ${hostsOf(route).join()}`;
  };
  for (const path of [base, head].flatMap((side) => [...routesIn(side).byPath.keys()]))
    if (routeIn(base, path) !== routeIn(head, path)) contents.add(path);
  for (const path of contents) {
    for (const analysis of [base, head]) {
      const file = analysis.byPath.get(path);
      for (const inner of file ? shownInside(analysis, file) : []) contents.add(inner);
    }
  }
  return contents;
}

/** A file's elements and all that styles them, whatever their offsets. */
function lookOf(analysis: Analysis, path: string, sources: ReadonlySet<string>): string {
  const file = analysis.byPath.get(path);
  if (!file || !isProduct(file) || file.facts.elements.length === 0) return "";
  const ruleOf = (home: SourceFile, block: Block): unknown[] => {
    if (!sources.has(home.path)) return [home.path, block.start];
    const values = block.declarations.map((declaration) => {
      const placed = { file: home, block, declaration };
      const inThemes = environmentsAt(analysis, placed).map((each) => valueAt(analysis, placed, each).text);
      return [declaration.property, declaration.important, declaration.when, inThemes];
    });
    return [block.selectors, block.conditions, values];
  };
  const { all } = documentOf(analysis, file);
  const sheets = new Set(all.flatMap((node) => [...node.sheets]).filter((sheet) => sources.has(sheet.path)));
  const look = [
    file.facts.elements.map((element) => ({ ...element, start: 0, end: 0, text: element.text !== "" })),
    shownInside(analysis, file),
    all.map((node) => [
      [node.is.tag, node.isOpaque, node.attributes, [...node.keys], hasBackdrop(boxAt(node))],
      node.matches.map((match) => ruleOf(match.file, match.block)),
    ]),
    // These may select an element of another file, once that is shown here.
    [...sheets].flatMap((sheet) =>
      sheet.facts.blocks.flatMap((block) =>
        block.selectors.some((each) => /[ >+~]/.test(each)) ? [ruleOf(sheet, block)] : [],
      ),
    ),
  ];
  return JSON.stringify(look).replace(/\ue001\d+/g, "");
}

/** What a file's tags and outlets show. */
function shownInside(analysis: Analysis, file: SourceFile): string[] {
  const components = file.facts.elements.flatMap(({ tag }) => componentOf(analysis, file, tag)?.file.path ?? []);
  return [...components, ...(routesIn(analysis).byHost.get(file.path) ?? [])];
}

function hostsOf(route: Route | undefined): string[] {
  const tags = route?.kind === "layout" ? route.slots : route?.kind === "outlet" ? route.outlets : [];
  return tags.map(({ file }) => file.path);
}

const routesIn = query((analysis) => {
  const [byPath, byHost] = [new Map<string, Route>(), new Map<string, string[]>()];
  for (const file of analysis.files) {
    const route = isProduct(file) && file.facts.elements.length > 0 ? routeOf(analysis, file) : undefined;
    if (route) byPath.set(file.path, route);
    for (const host of hostsOf(route)) append(byHost, host, file.path);
  }
  return { byPath, byHost };
});
