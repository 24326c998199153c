import { append, partitionPoint } from "../../model/collections.ts";
import type { Element } from "../../model/facts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { moduleOf } from "../graph/module-graph.ts";
import { viewsIn } from "../graph/views.ts";
import { libraryOf, moduleNamed } from "../scripts/components.ts";
import { mayBeLeftOver, orphansIn } from "./orphans.ts";
import { isInApp, isUnwritten } from "./unwritten.ts";

/** A list of names that are imported, exported, or made known to Angular. */
const LIST = /\b(import|export)( \w+,)? \{[\w\s,]*\}|\b(declarations|imports|exports)\s*: \[[\w\s,]*\]/g;
const SPECIFIER = /\bfrom ["'][^"'\n]*/g;
const NAMESPACE = /\bimport \* as ([\w$]+) from ["']([^"'\n]+)/g;
const NAME_WITH_NO_MEMBER = /(?<![\w$/])[\w$]+(?![\w$.]| from )/g;
const RENAMED = /\b\w+(?= as )/g;
const DECLARATION = /\b\w+\.displayName =|(?<!default (async )?)\b(function|const|class|typeof) \w+/g;
const NAME = /\b[A-Z][\w$]+/g;
const NAME_OUTSIDE_TAG = /(?<!<\/?)\b[A-Z][\w$]+/g;

/** The names in a file that may have a component rendered in some other way than by a tag that was read. */
function mentionsIn({ text, format, facts }: SourceFile): string[] {
  const rest = text
    .replace(LIST, (list) => list.match(RENAMED)?.join() ?? "")
    .replace(SPECIFIER, "")
    .replace(DECLARATION, "");
  const areTagsRead = format.reader === "script" && facts.elements.length > 0;
  return rest.match(areTagsRead ? NAME_OUTSIDE_TAG : NAME) ?? [];
}

/** The name by which code refers to the component that holds a place. Undefined if it may be shown without that. */
function holderOf(analysis: Analysis, file: SourceFile, element?: Element): string | undefined {
  const owner = viewsIn(analysis).owners.get(file);
  if (owner) return isInApp(analysis, file) ? owner.name : undefined;
  const { component = "" } = takenWhole(analysis).has(file) ? {} : (element ?? {});
  return file.format.reader === "script" && /^[A-Z][a-z]/.test(component) && mayBeLeftOver(analysis, file)
    ? component
    : undefined;
}

/** The modules that some script takes whole and picks from at run time, with those that they hand on. */
const takenWhole = query((analysis): ReadonlySet<SourceFile> => {
  const modules = new Set<SourceFile>();
  for (const file of analysis.files) {
    const taken = [...file.text.matchAll(NAMESPACE)].flatMap(([, name = "", specifier = ""]) => {
      const module = moduleNamed(analysis, file, specifier);
      return module ? { name, module } : [];
    });
    const whole = new Set(taken.length > 0 ? file.text.match(NAME_WITH_NO_MEMBER) : []);
    for (const { name, module } of taken) if (whole.has(name)) modules.add(module);
  }
  for (const module of modules)
    if (module.facts.elements.length === 0)
      for (const { target } of moduleOf(analysis, module).edges) modules.add(target);
  return modules;
});

/** A library's `Dialog` is no use of the project's. */
function isOfLibrary(analysis: Analysis, file: SourceFile, tag: string): boolean {
  const specifier = /^[A-Z]/.test(tag) ? libraryOf(analysis, file, tag)?.specifier : undefined;
  if (specifier === undefined) return false;
  const { state, path = "" } = analysis.resolver.resolve(file.path, { specifier, kind: "script" });
  return state === "uninstalled" || path.includes("node_modules/");
}

/** The names that code mentions, and the tags that the components of those names lead to. */
const namesInUse = query((analysis): ReadonlySet<string> => {
  const [used, tagsOf] = [new Set<string>(), new Map<string, string[]>()];
  for (const file of analysis.files) {
    if (file.role === "test" || file.format.reader === "styles" || orphansIn(analysis).has(file)) continue;
    for (const name of mentionsIn(file)) used.add(name);
    const owner = viewsIn(analysis).owners.get(file);
    if (owner?.tag) append(tagsOf, owner.tag, owner.name);
    else if (owner) used.add(owner.name);
    for (const element of file.facts.elements) {
      const holder = holderOf(analysis, file, element);
      for (const name of isOfLibrary(analysis, file, element.tag) ? [] : element.tag.split(".")) {
        if (holder) append(tagsOf, holder, name);
        else used.add(name);
      }
    }
  }
  for (const name of used) for (const tag of tagsOf.get(name) ?? []) used.add(tag);
  return used;
});

/** Whether a tag, or all of a file, is part of a component that nothing in an app leads to. */
export function isUnrendered(analysis: Analysis, file: SourceFile, element?: Element): boolean {
  const holder = holderOf(analysis, file, element);
  return orphansIn(analysis).has(file) || (holder !== undefined && !namesInUse(analysis).has(holder));
}

const blocksInOrder = query((_analysis, { facts }: SourceFile) => facts.blocks.toSorted((a, b) => a.start - b.start));

function lastFrom<T extends { readonly start: number }>(items: readonly T[], offset: number): T | undefined {
  return items[partitionPoint(items, ({ start }) => start <= offset) - 1];
}

/** Whether a place is in a component that nothing renders, or in a file that only such components load. */
export function isInUnusedComponent(analysis: Analysis, file: SourceFile, offset: number): boolean {
  const element = lastFrom(file.facts.elements, offset);
  return isUnrendered(analysis, file, element && offset < element.end ? element : undefined);
}

/** The selectors of the rule that a place is in. */
function selectorsAt(analysis: Analysis, file: SourceFile, offset: number): readonly string[] {
  const { kind, selectors = [], declarations = [] } = lastFrom(blocksInOrder(analysis, file), offset) ?? {};
  return kind === "style" && declarations.some(({ start, end }) => start <= offset && offset < end) ? selectors : [];
}

/** Whether a place is in a rule for classes that nothing has. It may be for a library's markup all the same. */
export function isInUnusedRule(analysis: Analysis, file: SourceFile, offset: number): boolean {
  const selectors = selectorsAt(analysis, file, offset);
  return selectors.length > 0 && selectors.every((selector) => isUnwritten(analysis, file, selector));
}

/** The same, for the classes of a CSS module. The build renames those, so no library has them. */
export function isInUnreadModuleRule(analysis: Analysis, file: SourceFile, offset: number): boolean {
  const selectors = file.format.reader === "styles" && file.format.scoped ? selectorsAt(analysis, file, offset) : [];
  return selectors.length > 0 && selectors.every((each) => isUnwritten(analysis, file, each.replace(/:global.*/, "")));
}
