import { groupBy } from "../../model/collections.ts";
import { HOLE } from "../../model/message.ts";
import { toHex } from "../../syntax/values/color.ts";
import { computeColor } from "../../syntax/values/derived-color.ts";
import { type Analysis, query } from "../analysis.ts";
import { rootValue } from "../bindings/values.ts";
import { packageOf } from "../graph/packages.ts";
import { type Environment, environmentsOf } from "../themes/environments.ts";
import { type Token, tokenUnder } from "./token.ts";
import { allTokens, homeOf, tokenText } from "./tokens.ts";

/** One token as a person thinks of it: its definitions for every theme, the default theme's first. */
export type Definitions = readonly [Token, ...Token[]];

/** Shorthands that only their own file can use are left out. The key is the same on both sides of a change. */
export const tokenCatalog = query((analysis): ReadonlyMap<string, Definitions> => {
  const shared = allTokens(analysis).filter(({ local, variable }) => !local || variable.startsWith("--"));
  const byName = groupBy(shared, ({ file, name }) => `${packageOf(analysis, file).folder}\0${name}`);
  const ordered = (all: readonly Token[]): Token[] =>
    all.toSorted((a, b) => Number(a.theme !== "") - Number(b.theme !== ""));
  return new Map([...byName].map(([key, all]) => [key, ordered(all) as [Token, ...Token[]]]));
});

/** What a token comes to in the default theme, under "", and in each theme where that differs. A colour is in hex. */
export function valuesByTheme(analysis: Analysis, definitions: Definitions): Map<string, string> {
  const [first] = definitions;
  const all = environmentsOf(analysis, first.file);
  const values = new Map<string, string>();
  const note = (theme: string, value: string | undefined): void => {
    if (value !== undefined && !values.has(theme) && (theme === "" || value !== values.get("")))
      values.set(theme, value);
  };
  for (const environment of all.filter(({ entry }) => entry === all[0].entry)) {
    const token = tokenUnder(definitions.toReversed(), environment.theme);
    const cascaded =
      token?.placed && token.variable.startsWith("--") ? rootValue(analysis, environment, token.variable) : undefined;
    if (token)
      note(
        environment.theme.name,
        shown(token, cascaded?.text ?? tokenText(analysis, token, environment), environment),
      );
  }
  // A definition for some screens only, or for a theme that its file's entry does not load.
  for (const token of definitions.filter(
    ({ theme }) => theme.includes("@") || !all.some((each) => tokenUnder([{ ...first, theme }], each.theme)),
  )) {
    const home = homeOf(analysis, token);
    note(token.theme, shown(token, tokenText(analysis, token, home), home));
  }
  return values;
}

/** Tailwind 3 themes keep a colour as bare channels. */
const CHANNELS: readonly (readonly [RegExp, string])[] = [
  [/^[\d.]+(deg)?,? +[\d.]+%,? +[\d.]+%$/, "hsl"],
  [/^\d{1,3},? +\d{1,3},? +\d{1,3}$/, "rgb"],
];

function shown(token: Token, text: string | undefined, { theme }: Environment): string {
  if (text === undefined || text.includes(HOLE)) return asWritten(token);
  const wrapper = CHANNELS.find(([pattern]) => pattern.test(text))?.[1];
  const color = computeColor(wrapper ? `${wrapper}(${text})` : text, theme.scheme);
  return color ? toHex(color) : text.replace(/\s+/g, " ").trim();
}

/** One definition's value as its author wrote it. */
export function asWritten({ document, value = "" }: Token): string {
  const written = document?.node.value;
  if (written === undefined || typeof written === "string") return written ?? value.replace(/\ue000+/g, "…");
  const color = computeColor(value);
  return color ? toHex(color) : value || JSON.stringify(written);
}
