/** What MUI makes of the options of `createTheme`. The keys are those of the default theme of `@mui/material` 5 to 7. */

import type { ThemeObject } from "./theme-objects.ts";
import {
  isNullish,
  likely,
  memberOf,
  type ObjectValue,
  objectOf,
  type ScriptValue,
  stringOf,
  truthOf,
  UNKNOWN,
} from "./values.ts";

export const MUI = /^(@mui\/(material|system)|@material-ui\/core)(\/|$)/;
/** The groups that it writes variables for, whatever the options hold. */
export const MUI_VARIABLE = /^(palette|shape|shadows|spacing|zIndex|font|opacity|overlays)(-|$)/;

const ROLE = "main light dark contrastText";
const PALETTE: Readonly<Record<string, string>> = {
  ...Object.fromEntries("primary secondary error warning info success".split(" ").map((role) => [role, ROLE])),
  common: "black white background onBackground",
  grey: "50 100 200 300 400 500 600 700 800 900 A100 A200 A400 A700",
  text: "primary secondary disabled icon hint",
  background: "paper default",
  action:
    "active hover hoverOpacity selected selectedOpacity disabled disabledBackground disabledOpacity focus focusOpacity activatedOpacity",
};
const PLAIN_KEYS = "mode type divider contrastThreshold tonalOffset getContrastText augmentColor".split(" ");
const DEEPEST_MERGE = 8;

function defaults(): ObjectValue {
  const unknowns = (keys: readonly string[]): [string, ScriptValue][] => keys.map((key) => [key, UNKNOWN]);
  const groups = Object.entries(PALETTE).map(([name, keys]) => [name, objectOf(unknowns(keys.split(" ")))] as const);
  return objectOf([["palette", objectOf([...groups, ...unknowns(PLAIN_KEYS)])]], UNKNOWN);
}

function merged(under: ScriptValue | undefined, over: ScriptValue, depth = 0): ScriptValue {
  if (isNullish(over)) return under ?? over;
  if (under?.kind !== "object" || depth > DEEPEST_MERGE) return over;
  if (over.kind !== "object") return over.kind === "primitive" ? over : objectOf([], UNKNOWN);
  const own = [...over.members].map(
    ([key, member]) => [key, merged(under.members.get(key) ?? beneath(under, member), member, depth + 1)] as const,
  );
  const result = objectOf([...under.members, ...own], under.rest ?? over.rest, over.at);
  for (const [key, at] of [...under.keys, ...over.keys]) result.keys.set(key, at);
  return result;
}

/** An object that is laid over one which could not be read may have more keys than its own. */
function beneath({ rest }: ObjectValue, member: ScriptValue): ScriptValue | undefined {
  return rest && member.kind === "object" ? objectOf([], UNKNOWN) : undefined;
}

/** One theme for each colour scheme. */
export function muiThemes(args: readonly ScriptValue[], writesVariables: boolean): Omit<ThemeObject, "file">[] {
  const whole = args.reduce((under, over) => merged(under, over), defaults());
  const option = likely(memberOf(args[0] ?? UNKNOWN, "cssVariables"));
  const prefix = stringOf(memberOf(writesVariables ? whole : option, "cssVarPrefix")) ?? "mui";
  const hasVariables = writesVariables || (option.kind !== "unknown" && truthOf(option) === true);
  const common = { library: "mui", variablePrefix: hasVariables ? `--${prefix}${prefix && "-"}` : undefined } as const;
  const schemes = likely(memberOf(whole, "colorSchemes"));
  const own = schemes.kind === "object" ? [...schemes.members].filter(([, value]) => value.kind === "object") : [];
  const mode = stringOf(memberOf(memberOf(whole, "palette"), "mode")) ?? "light";
  const themes = own.map(([name, value]) => ({ ...common, name, value: merged(whole, value) }));
  return themes.some(({ name }) => name === mode) ? themes : [{ ...common, name: mode, value: whole }, ...themes];
}

/** With variables it adds keys for its components, and the channels of each colour. */
export function isAddedByMui(key: string): boolean {
  return /^[A-Z]|Channel$/.test(key);
}
