import type { Identifier, Node } from "@babel/types";
import type { ClassList } from "../../model/facts.ts";
import { nodesIn, topValuesOf } from "../../syntax/script/tree.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { originOfName } from "./components.ts";
import { programOf } from "./programs.ts";

const MERGES = /^tailwind-(merge|variants)$/;
const JOINS = /^(clsx|classnames|classcat)(\/|$)/;
/** What a helper is called that merges, where its source is not at hand. */
const USUAL_NAME = /^(cn|twMerge|tv)$/;

const valuesIn = query(
  (analysis, file: SourceFile) =>
    new Map<string | undefined, Node>(programOf(analysis, file)?.body.flatMap(topValuesOf)),
);

const isIdentifier = (node: Node): node is Identifier => node.type === "Identifier";

/** Whether a name of a file leads to tailwind-merge, by its import or by what it is made of. */
const mergersIn = query((analysis, file: SourceFile) => {
  const known = new Map<string, boolean>();
  const declares = (home: SourceFile, name: string): boolean => valuesIn(analysis, home).has(name);
  return (name: string): boolean => {
    if (!known.has(name)) {
      // A function that calls itself ends here.
      known.set(name, false);
      known.set(name, merges(analysis, name, originOfName(analysis, file, name, declares)));
    }
    return known.get(name) === true;
  };
});

function merges(analysis: Analysis, name: string, origin: ReturnType<typeof originOfName>): boolean {
  if (origin && "file" in origin) {
    const value = valuesIn(analysis, origin.file).get(origin.name) as Node;
    return nodesIn(value, isIdentifier).some((each) => mergersIn(analysis, origin.file)(each.name));
  }
  if (origin && MERGES.test(origin.specifier)) return origin.name !== "twJoin";
  return !JOINS.test(origin?.specifier ?? "") && USUAL_NAME.test(name);
}

/** Whether tailwind-merge gets the list, and drops the earlier of two classes that conflict. */
export function isMerged(analysis: Analysis, file: SourceFile, { helpers }: ClassList): boolean {
  return helpers.some(mergersIn(analysis, file));
}
