import { memoize } from "../../model/collections.ts";
import type { Declaration } from "../../model/facts.ts";
import { decodeArbitrary, parseClassName, withBase } from "../../syntax/utilities/class-name.ts";
import { literalsOfKind } from "../../syntax/values/literals.ts";
import { governedKind, isCustom } from "../../syntax/values/properties.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import { type Analysis, query } from "../analysis.ts";
import { valueAt } from "../bindings/values.ts";
import type { Placed } from "../declarations.ts";
import { isPlainHtml } from "../graph/pages.ts";
import type { Environment } from "../themes/environments.ts";
import type { Token } from "../tokens/token.ts";
import { blocksIn } from "./blocks.ts";
import { type Setup, setupsHolding, setupsOf } from "./setups.ts";

const BRACKETS = /\[(?:[a-z-]+:)?(.*)\]$/;

/** One declaration for each class of a file: the first that is no helper variable, where it has one. */
export const utilitiesIn = query((analysis, file: SourceFile): readonly Placed[] => {
  const byStart = new Map<number, Placed>();
  for (const block of setupsOf(analysis, file).length > 0 ? blocksIn(analysis, file) : []) {
    for (const declaration of block.declarations) {
      const known = byStart.get(declaration.start)?.declaration;
      const isBetter = !known || (rankOf(declaration) > rankOf(known) && known.utility === declaration.utility);
      if (declaration.utility && isBetter) byStart.set(declaration.start, { file, block, declaration });
    }
  }
  return [...byStart.values()];
});

function rankOf({ property, value }: Declaration): number {
  if (isCustom(property)) return Number(/color$|^--tw-(gradient-(from|via|to)|shadow)$/.test(property));
  return /^var\(--tw-[\w-]+.*var\(--tw-/.test(value) ? 0 : governedKind(property) ? 3 : 2;
}

/** A bracketed class as the declaration that its author wrote: the brackets' text, and the property that it is for. */
export function asWritten(placed: Placed): Placed | undefined {
  const { utility, property, start, end } = placed.declaration;
  const { base, baseStart } = parseClassName(utility?.name ?? "");
  const inside = BRACKETS.exec(base)?.[1];
  if (!utility || inside === undefined) return undefined;
  const value = decodeArbitrary(inside);
  const isPaint = isCustom(property) && !base.startsWith("[") && literalsOfKind("color", value).length > 0;
  const valueStart = end - start === utility.name.length ? start + baseStart + base.length - 1 - inside.length : -1;
  const shown = isPaint ? (property.includes("gradient") ? "background-image" : "box-shadow") : property;
  return { ...placed, declaration: { ...placed.declaration, property: shown, value, valueStart } };
}

/** What another class would give the property that a class sets, at the same place. Undefined if it makes no CSS. */
export function valueOfClass(
  analysis: Analysis,
  at: Placed,
  name: string,
  environment: Environment,
): string | undefined {
  const [known, key] = [
    valuesOfClasses(analysis, environment)(setupsOf(analysis, at.file)[0]),
    `${at.declaration.utility?.name} ${name}`,
  ];
  if (!known.has(key)) known.set(key, compiledValueOf(analysis, at, name, environment));
  return known.get(key);
}

const valuesOfClasses = query((_analysis, _environment: Environment) =>
  memoize((_setup: Setup | undefined) => new Map<string, string | undefined>()),
);

function compiledValueOf(analysis: Analysis, at: Placed, name: string, environment: Environment): string | undefined {
  const { file, block, declaration } = at;
  const [own, other] = [declaration.utility?.name ?? "", name].map((each) =>
    (setupsOf(analysis, file)[0]?.utilities.compile(each).rules ?? []).flatMap(({ declarations }) =>
      declarations.map((written) => ({ ...declaration, ...written, valueStart: -1 })),
    ),
  );
  const wanted = own?.reduce((a, b) => (rankOf(b) > rankOf(a) ? b : a), own[0] ?? declaration).property;
  const chosen = other?.findLast(({ property }) => property === wanted);
  if (!other || !chosen) return undefined;
  return valueAt(analysis, { file, block: { ...block, declarations: other }, declaration: chosen }, environment).text;
}

/** The class with a named step in place of its own, or of its brackets. */
export function withStep({ utilities }: Setup, name: string, step: string): string | undefined {
  const root = utilities.split(name)?.root;
  return root === undefined ? undefined : withBase(name, utilities.baseOf(step === "" ? root : `${root}-${step}`));
}

/** The classes that may read a token in place of a literal of this one, best first. None has been compiled yet. */
export function classesReading(
  analysis: Analysis,
  token: Token,
  { file, declaration }: Placed,
  literal: string,
): string[] {
  const [setup] = setupsOf(analysis, file);
  const name = declaration.utility?.name ?? "";
  const isWhole = !declaration.utility?.arbitrary || literal === declaration.value;
  const stepped = setup && isWhole && token.step !== undefined ? withStep(setup, name, token.step) : undefined;
  if (!declaration.utility?.arbitrary || !token.variable.startsWith("--")) return stepped ? [stepped] : [];
  const written = literal.replaceAll(" ", "_");
  // `text-[var(--x)]` is taken for a colour unless it says otherwise.
  const hints = isWhole && name.includes(`-[${written}`) ? ["", "length:", "color:"] : [""];
  const pieces = written.includes("(")
    ? name
        .split(written)
        .flatMap((piece) => [written, piece])
        .slice(1)
    : name.split(/(?<=[[_(,:])|(?=[\]_),])/);
  const hinted = hints.map((hint) =>
    pieces.map((piece) => (piece === written ? `${hint}var(${token.variable})` : piece)).join(""),
  );
  return [...(stepped ? [stepped] : []), ...hinted];
}

/** `theme(…)` for a config's token, in a stylesheet that Tailwind compiles with that config. */
export function themeCallFor(analysis: Analysis, token: Token, { file, block }: Placed): string | undefined {
  const isCompiled = (setup: Setup): boolean =>
    setup.tokens.some(({ file: home, start }) => home === token.file && start === token.start) &&
    (setup.version === 3 || setupsHolding(analysis, file).includes(setup));
  const isInline =
    block.element !== undefined ||
    block.written !== undefined ||
    isPlainHtml(file) ||
    /(^|\/)public\//i.test(file.path);
  const setup = isInline ? undefined : setupsOf(analysis, file).find(isCompiled);
  return setup?.utilities.evaluate(token.variable) === undefined ? undefined : token.variable;
}

/** Whether a step is a shade of Tailwind's own palette. */
export function isPaletteStep(analysis: Analysis, file: SourceFile, step: string | undefined): boolean {
  return setupsOf(analysis, file)[0]?.utilities.compiler.paletteSteps.has(step ?? "") ?? false;
}
