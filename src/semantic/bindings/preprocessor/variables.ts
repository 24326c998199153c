import { type Block, type Declaration, MIXIN, type Span } from "../../../model/facts.ts";
import { HOLE } from "../../../model/message.ts";
import type { Program } from "../../../model/program.ts";
import { flatten, partsOf } from "../../../syntax/values/parts.ts";
import { isCustom } from "../../../syntax/values/properties.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { type Analysis, query } from "../../analysis.ts";
import type { Placed, PlacedBlock } from "../../declarations.ts";
import type { Token } from "../../tokens/token.ts";
import type { Value } from "../values.ts";
import { Compilation, type Output } from "./compilation.ts";
import { LessInterpreter } from "./less.ts";
import { SassLoader } from "./sass-loader.ts";
import { sheetsOf } from "./sheets.ts";

const compilationOf = query((analysis): Compilation => {
  const [compilation, sheets] = [new Compilation(), sheetsOf(analysis)];
  const [sass, less] = [new SassLoader(compilation, sheets), new LessInterpreter(compilation, sheets)];
  const files = analysis.files.filter(({ facts, role }) => facts.programs.length > 0 && role !== "test");
  const partials = new Set(
    files.flatMap((file) => [
      ...sheets.prependedTo(file),
      ...file.facts.imports.flatMap(({ start, kind }) => (kind === "style" ? sheets.importedAt(file, start) : [])),
    ]),
  );
  const compile = (file: SourceFile): void => {
    for (const program of file.facts.programs) (program.language === "less" ? less : sass).compile(file, program);
  };
  for (const file of files) if (!partials.has(file)) compile(file);
  // Files that only import each other, and those that a script imports.
  for (const file of files) if (!compilation.ran.has(file)) compile(file);
  sass.interpreter.runIdleMixins();
  less.runIdleMixins();
  return compilation;
});

/** The Sass or Less that a place is in. */
export function programAt({ facts }: SourceFile, { start }: Pick<Span, "start">): Program | undefined {
  return facts.programs.find((program) => program.start <= start && start < program.end);
}

/** A declaration's value as Sass or Less writes it out. Custom properties are left as they are. */
export function compiledValue(analysis: Analysis, { file, declaration }: Placed): Value {
  const { value, utility } = declaration;
  const program = utility ? undefined : programAt(file, declaration);
  const output = program && compilationOf(analysis).outputs.get(declaration);
  // The rules that PostCSS plugins follow are their own.
  if (output && (program.language !== "postcss" || value.includes("$")))
    return { text: output.text, certain: output.certain, through: definitionsOf(output) };
  const isOpen = program ? /[$@\ue000]/.test(value) : value.includes(HOLE);
  // In a branch that did not run, a call may be the compiler's own, and a sum is.
  const isUnrun = program !== undefined && !output && /[(*+]|\s[-%]\s/.test(value);
  return { text: isOpen && program ? HOLE : value, certain: !isOpen && !isUnrun, through: [] };
}

function definitionsOf({ through }: Output): Value["through"] {
  return through.map(({ file, statement: { name, start, end } }) => ({ name, file, anchor: "", start, end }));
}

const blocksByDeclaration = query(
  (_analysis, { facts }: SourceFile) =>
    new Map(facts.blocks.flatMap((block) => block.declarations.map((declaration) => [declaration, block] as const))),
);

/** One run of a declaration, as a declaration of its own where it stands for more than is written. */
const placedOutput = query((analysis, output: Output): Placed => {
  const { file, declaration: written, property, text } = output;
  const { outputs } = compilationOf(analysis);
  const first = outputs.get(written);
  const isAsWritten = property === written.property && first?.text === text && first.certain === output.certain;
  const declaration: Declaration = isAsWritten ? written : { ...written, property };
  if (!isAsWritten) outputs.set(declaration, output);
  return { file, block: blocksByDeclaration(analysis, file).get(written) as Block, declaration };
});

/** The custom properties that a rule sets once its mixins, loops and conditions have run. Undefined if it never ran. */
export function compiledVariables(analysis: Analysis, { file, block }: PlacedBlock): Placed[] | undefined {
  const outputs = programAt(file, block) && compilationOf(analysis).variables(file).get(block.start);
  return outputs && [...outputs.values()].map((output) => placedOutput(analysis, output));
}

/** The declarations that a mixin call brings, and whether those are all that it does. */
export function includedBy(analysis: Analysis, { file, declaration }: Placed): { own: Placed[]; isWhole: boolean } {
  const isCall = declaration.property === MIXIN && programAt(file, declaration);
  const body = isCall ? compilationOf(analysis).included(file).get(declaration.end) : undefined;
  return { own: body?.outputs.map((output) => placedOutput(analysis, output)) ?? [], isWhole: body?.isWhole ?? false };
}

/** Whether the build computes with this span of a value, and so needs more there than text to pass on. */
export function isComputedWith({ file, declaration }: Placed, { start, end }: Span): boolean {
  const { value, property } = declaration;
  if (!programAt(file, declaration) || isCustom(property)) return false;
  const isInCalculation = flatten(partsOf(value)).some(
    (part) =>
      part.type === "function" && /^(calc|clamp|min|max)$/.test(part.name) && part.start < start && end < part.end,
  );
  return (
    !isInCalculation && (/(\s[+-]|[*%])\s*$/.test(value.slice(0, start)) || /^\s*([*%]|[+-]\s)/.test(value.slice(end)))
  );
}

/**
 * The text that reads a Sass or Less token in place of a span of the value, such as `v.$brand` or `#{$brand}`.
 * Undefined unless it is in scope there, has the token's value there, and compiles to what the span did.
 */
export function preprocessorSpelling(analysis: Analysis, token: Token, at: Placed, span: Span): string | undefined {
  const { file, declaration } = at;
  const places = programAt(file, declaration) && compilationOf(analysis).places.get(declaration);
  const [text, ...others] = (places ?? [])
    .map((spellings) =>
      spellings(token.variable).find(([, { certain, through }]) => {
        const [{ file: home, statement } = {}] = through;
        return certain && home === token.file && statement?.start === token.start;
      }),
    )
    .map((spelling) => spelling?.[0]);
  if (text === undefined || others.some((other) => other !== text)) return undefined;
  // Sass leaves a custom property's value as text, and divides by what follows a variable.
  const isBesideSlash =
    /\/\s*$/.test(declaration.value.slice(0, span.start)) || /^\s*\//.test(declaration.value.slice(span.end));
  return token.variable.startsWith("$") && (isCustom(declaration.property) || isBesideSlash) ? `#{${text}}` : text;
}

/** Whether a variable of this name is in scope at a declaration, whatever it holds. */
export function isInScope(analysis: Analysis, name: string, { declaration }: Placed): boolean {
  return (
    compilationOf(analysis)
      .places.get(declaration)
      ?.some((spellings) => spellings(name).length > 0) ?? false
  );
}
