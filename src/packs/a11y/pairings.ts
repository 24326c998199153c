import { code, listOf } from "../../model/message.ts";
import type { Pairing } from "../../model/token-document.ts";
import type { Analysis } from "../../semantic/analysis.ts";
import { valueOfText } from "../../semantic/bindings/values.ts";
import { environmentsOf } from "../../semantic/themes/environments.ts";
import { tokensOfBuild } from "../../semantic/tokens/sets/built-tokens.ts";
import { buildsOf, documentsOf } from "../../semantic/tokens/sets/sets.ts";
import { nameIn } from "../../syntax/tokens/aliases.ts";
import { toCssText } from "../../syntax/tokens/values.ts";
import { BLACK, type Color, composite, contrast, formatRatio, toHex, WHITE } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { type Mend, mendContrast } from "../../syntax/values/legible.ts";
import type { SourceFile } from "../../workspace/workspace.ts";
import type { Observation } from "../detector.ts";

export type Floors = Readonly<Record<"text" | "large-text" | "non-text", number>>;

/** Judges the pairings that a token document declares, in its own theme and in each that redefines a side of one. */
export function* judgePairings(file: SourceFile, floors: Floors, analysis: Analysis): Generator<Observation> {
  for (const pairing of file.facts.tokens?.pairings ?? []) {
    const { text, on, kind, start, end } = pairing;
    const [front, back] = [colorsOf(text, file, analysis), colorsOf(on, file, analysis)];
    const site = { file, start, end, anchor: pairing.name ?? `${nameIn(text)} on ${nameIn(on)}` };
    if (!Object.hasOwn(floors, kind)) {
      const remedy = `write ${listOf(
        Object.keys(floors).map((known) => code(known)),
        "or",
      )}`;
      yield {
        ...site,
        subject: "kind",
        verdict: "VIOLATION",
        violation: `a pairing has the unknown kind ${code(kind)}`,
        remedy,
      };
      continue;
    }
    const floor = floors[kind as keyof Floors];
    for (const theme of new Set(["", ...front.keys(), ...back.keys()])) {
      const [ink, ground] = [front.get(theme) ?? front.get(""), back.get(theme) ?? back.get("")];
      const subject = `pairing ${theme}`;
      if (!ink || !ground) {
        const violation = `${code(ink ? on : text)} does not come to a colour, so its pairing cannot be measured`;
        // Its author said that it carries text, so one that cannot be measured wants a look.
        yield {
          ...site,
          subject,
          verdict: pairing.name ? "UNJUDGEABLE" : "NEEDS_REVIEW",
          violation,
          remedy: "point the pairing at colour tokens that resolve",
        };
      } else yield* judge({ ...site, subject }, pairing, theme, [ink, ground], floor);
    }
  }
}

function* judge(
  site: Pick<Observation, "file" | "start" | "end" | "anchor" | "subject">,
  { text, on }: Pairing,
  theme: string,
  [ink, ground]: readonly [Color, Color],
  floor: number,
): Generator<Observation> {
  const [worst, best] = ratiosOf(ink, ground);
  if (worst >= floor) return;
  const measured =
    worst === best
      ? formatRatio(worst)
      : `${formatRatio(worst)} to ${formatRatio(best)}, depending on what shows through`;
  yield {
    ...site,
    verdict: best < floor ? "VIOLATION" : "NEEDS_REVIEW",
    tokens: [nameIn(text), nameIn(on)],
    measure: -Math.floor(worst * 100),
    violation: `${code(nameIn(text))} on ${code(nameIn(on))} is ${measured}${theme && ` in the theme ${code(theme)}`}, below ${floor}:1`,
    remedy: contrastRemedy(ink, ground, floor, ({ part }) => code(nameIn(part === "text" ? text : on))),
  };
}

export function contrastRemedy(
  ink: Color,
  ground: Color,
  floor: number,
  nameOf: (mend: Mend) => string | undefined = () => undefined,
  preferred?: Mend["part"],
): string {
  const mend = ground.alpha === 1 ? mendContrast(ink, ground, floor, preferred) : undefined;
  return mend
    ? `make ${nameOf(mend) ?? (mend.part === "text" ? "the text" : "the background")} ${code(toHex(mend.color))}, or choose another pair that reaches ${floor}:1`
    : `put the text on an opaque ground on which it reaches ${floor}:1`;
}

/** A translucent ground has no one ratio, so it is tried over white and over black. */
function ratiosOf(ink: Color, ground: Color): [worst: number, best: number] {
  const ratios = [WHITE, BLACK].map((page) => contrast(ink, composite(ground, page)));
  return [Math.min(...ratios), Math.max(...ratios)];
}

/** By theme; the empty one is the colour as the declaring file sees it. */
function colorsOf(reference: string, file: SourceFile, analysis: Analysis): Map<string, Color | undefined> {
  const documents = documentsOf(analysis, file);
  const own = documents.find(reference);
  const text = own ? toCssText(documents.resolve(own).value) : reference;
  const colors = new Map([
    [
      "",
      text === undefined
        ? undefined
        : computeColor(valueOfText(analysis, environmentsOf(analysis, file)[0], text).text),
    ],
  ]);
  const namesakes = buildsOf(analysis, file)
    .flatMap((build) => tokensOfBuild(analysis, build))
    .filter(({ name }) => name === own?.name);
  const ownTheme = namesakes.find(({ document }) => document === own)?.theme;
  for (const { theme, value, file: other } of namesakes) {
    // A themed file that declares pairings is judged on its own.
    const isJudgedElsewhere = other !== file && (other.facts.tokens?.pairings.length ?? 0) > 0;
    if (theme && theme !== ownTheme && value && !isJudgedElsewhere) colors.set(theme, computeColor(value));
  }
  return colors;
}
