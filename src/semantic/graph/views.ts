import { append } from "../../model/collections.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { importedBy } from "./imports.ts";
import { importersIn } from "./module-graph.ts";

/** Angular keeps a component's rules to its own template, though the two may be files of their own. */
interface Views {
  /** By the file of a template, the other files whose rules are for it. */
  readonly sheetsOf: ReadonlyMap<SourceFile, readonly SourceFile[]>;
  /** The stylesheets that reach no other markup. */
  readonly encapsulated: ReadonlySet<SourceFile>;
  /** The component that a script, a template or a stylesheet is of, where it is of only one. */
  readonly owners: ReadonlyMap<SourceFile, Owner>;
}

interface Owner {
  /** Of its class. */
  readonly name: string;
  /** Undefined where its selector is no plain tag. */
  readonly tag: string | undefined;
}

function ownerIn({ text, format }: SourceFile): Owner | undefined {
  const [, rest, more] = format.reader === "script" ? text.split("@Component(", 3) : [];
  const name = rest && !more ? /\bclass (\w+)/.exec(rest)?.[1] : undefined;
  return name ? { name, tag: /\bselector\s*: ["']([\w-]+)["']/.exec(rest ?? "")?.[1]?.toLowerCase() } : undefined;
}

function namedBy(analysis: Analysis, component: SourceFile, key: string): SourceFile[] {
  return component.facts.imports
    .filter(({ rule }) => rule === key)
    .map((each) => importedBy(analysis, component, each))
    .flatMap((lookup) => (lookup.state === "found" ? [lookup.value] : []));
}

export const viewsIn = query((analysis): Views => {
  const sheetsOf = new Map<SourceFile, SourceFile[]>();
  const [encapsulated, global] = [new Set<SourceFile>(), new Set<SourceFile>()];
  const owners = new Map<SourceFile, Owner>();
  for (const component of analysis.files) {
    const [sheets, templates] = [namedBy(analysis, component, "styleUrl"), namedBy(analysis, component, "templateUrl")];
    for (const view of [component, ...templates])
      for (const sheet of [component, ...sheets]) if (sheet !== view) append(sheetsOf, view, sheet);
    for (const sheet of sheets) (component.text.includes("ViewEncapsulation.None") ? global : encapsulated).add(sheet);
    const owner = ownerIn(component);
    const parts = [...sheets, ...templates].filter((part) => importersIn(analysis).get(part)?.length === 1);
    if (owner) for (const part of [component, ...parts]) owners.set(part, owner);
  }
  const isImported = (sheet: SourceFile): boolean =>
    importersIn(analysis)
      .get(sheet)
      ?.some((each) => each.format.reader === "styles" && !encapsulated.has(each)) === true;
  for (const sheet of [...global, ...[...encapsulated].filter(isImported)]) encapsulated.delete(sheet);
  return { sheetsOf, encapsulated, owners };
});
