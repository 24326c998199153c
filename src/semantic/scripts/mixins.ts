import { groupBy } from "../../model/collections.ts";
import { MIXIN, OWN_CLASS } from "../../model/facts.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import type { Placed } from "../declarations.ts";
import { componentOf } from "./components.ts";

const NAME_ALONE = /^\$\{\s*([\w$]+)\s*\}$/;
const OWN_SELECTOR = new RegExp(`\\${OWN_CLASS}\\d+`);

/** The blocks of each `css` template that has a name. */
const templatesIn = query((_analysis, { facts }: SourceFile) =>
  groupBy(
    facts.blocks.filter(({ written }) => written === "template"),
    ({ anchor }) => /^[\w$]+(?=\(\))/.exec(anchor)?.[0],
  ),
);

/** What `${name}` brings to a styled component, where that is a `css` template. Undefined for any other declaration. */
export function interpolatedBy(
  analysis: Analysis,
  { file, block, declaration }: Placed,
): { own: Placed[]; isWhole: boolean } | undefined {
  const isInterpolation = declaration.property === MIXIN && block.written === "template";
  const [, name] = (isInterpolation && NAME_ALONE.exec(file.text.slice(declaration.start, declaration.end))) || [];
  const declared = name ? componentOf(analysis, file, name) : undefined;
  const blocks = declared && templatesIn(analysis, declared.file).get(declared.name);
  const [top, other] =
    blocks?.filter(
      ({ selectors, conditions }) => conditions.length === 0 && selectors.join().replace(OWN_SELECTOR, "") === "",
    ) ?? [];
  if (!declared || !top || other || !isConstant(declared.file, declared.name)) return undefined;
  const own = top.declarations.map((each) => ({ file: declared.file, block: top, declaration: each }));
  return { own, isWhole: blocks?.length === 1 };
}

/** A function may return its template only at times. */
function isConstant({ text }: SourceFile, name: string): boolean {
  return text.includes(`const ${name} = css`);
}
