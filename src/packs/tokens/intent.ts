import { groupBy } from "../../model/collections.ts";
import { isInSvg } from "../../model/facts.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { belongsToLibrary } from "../../semantic/bindings/libraries.ts";
import { kebab } from "../../semantic/bindings/names.ts";
import { readersOf } from "../../semantic/bindings/readers.ts";
import { SYNTAX_THEME } from "../../semantic/elements/libraries.ts";
import { entriesOf } from "../../semantic/graph/entries.ts";
import { followsOtherSwitch } from "../../semantic/themes/environments.ts";
import { namesScheme } from "../../semantic/themes/names.ts";
import type { Swatch } from "../../semantic/tokens/palette.ts";
import {
  isForAnotherComponent,
  ownersNamedBy,
  prefixOf,
  roleFit,
  statesNamedBy,
} from "../../semantic/tokens/purpose.ts";
import { readsIn } from "../../semantic/tokens/reads.ts";
import type { Token } from "../../semantic/tokens/token.ts";
import { allTokens, tokensDefinedIn } from "../../semantic/tokens/tokens.ts";
import { usesOf } from "../../semantic/tokens/uses.ts";
import { type Color, toHex } from "../../syntax/values/color.ts";
import { isVariable } from "../../syntax/values/properties.ts";
import { isProduct, type SourceFile } from "../../workspace/workspace.ts";
import type { PlacedLiteral } from "./governed.ts";

/**
 * Whether a literal that equals a token is that token. `meant` may block, and `possible` is advice. `if themed` is
 * advice only where the token follows the theme. `step` is a length of the scale.
 */
export type Likelihood = "meant" | "step" | "possible" | "if themed" | "chance";

/** How far apart the channels of a tinted grey may be. */
const TINT = 12 / 255;

export function isNeutral({ r, g, b }: Color): boolean {
  return Math.max(r, g, b) - Math.min(r, g, b) <= TINT;
}

/** Black or white, at any opacity. */
export function isPole(color: Color): boolean {
  return /^#(000000|ffffff)/.test(toHex(color));
}

/** So many tokens that begin alike share the name of the system, and not of a part. */
const NAMESPACE_SIZE = 3;
const tokensByFirstWord = query((analysis) => groupBy(allTokens(analysis), ({ name }) => kebab(name).split("-")[0]));

const readsByName = query((analysis, file: SourceFile) => groupBy(readsIn(analysis, file), ({ variable }) => variable));

/** The words of a token's name that the places which read it mostly have too, as `ticket` for `--ticket-edge` in `.ticket`. */
const ownersOf = query((analysis, token: Token): readonly string[] => {
  // A theme object capitalises the name of a component.
  const component = /\.([A-Z][a-z]\w+)\./.exec(token.name)?.[1];
  if (component) return [kebab(component)];
  const hasRole = (name: string): boolean => roleFit({ name }, "") !== 0;
  // Or it keeps a component's colours together, each under its role: `colors.titleBar.background`.
  const [, group = "", key = ""] = /\.(\w+)\.(\w+)$/.exec(token.name) ?? [];
  if (hasRole(key) && !hasRole(group) && ownersNamedBy(token).includes(kebab(group).split("-")[0] ?? ""))
    return [kebab(group)];
  const inLibraries = (readersOf(analysis).byName.get(token.variable) ?? [])
    .filter((file) => !isProduct(file) && file.role !== "test")
    .flatMap((file) => readsByName(analysis, file).get(token.variable) ?? []);
  const places = [...usesOf(analysis, token), ...inLibraries].map(
    ({ placed, file }) => `${placed?.block.label ?? ""} ${file.path}`,
  );
  const hasWord = (place: string, word: string): boolean =>
    [kebab(place), kebab(place.toLowerCase())].some((words) => `-${words}`.includes(`-${word}`));
  if (places.length === 0) {
    // Nothing reads it yet, so its name is all there is: a part and then a role, as in `--comment-border-color`.
    const [first = "", ...rest] = kebab(token.name).split("-");
    const isPart = ownersNamedBy(token)[0] === first && !hasRole(first) && hasRole(rest.join("-"));
    return isPart && (tokensByFirstWord(analysis).get(first)?.length ?? 0) < NAMESPACE_SIZE ? [first] : [];
  }
  return ownersNamedBy(token).filter(
    (word) => places.filter((place) => hasWord(place, word)).length * 2 >= places.length,
  );
});

const FEWEST_OF_A_LIBRARY = 20;

/** The prefixes under which a stylesheet has many tokens that no other file reads, as one for a library has. */
const privatePrefixesOf = query((analysis, file: SourceFile): ReadonlySet<string | undefined> => {
  // Utility classes read what a Tailwind theme hands on.
  if (file.facts.blocks.some(({ kind }) => kind === "theme")) return new Set();
  const isReadOnlyHere = ({ variable }: Token): boolean =>
    variable.startsWith("--") && (readersOf(analysis).byName.get(variable) ?? []).every((reader) => reader === file);
  const groups = [...groupBy(tokensDefinedIn(analysis, file), prefixOf)];
  return new Set(
    groups.flatMap(([prefix, tokens]) =>
      prefix && tokens.length >= FEWEST_OF_A_LIBRARY && tokens.every(isReadOnlyHere) ? prefix : [],
    ),
  );
});

export function isArtwork({ file, block, declaration }: PlacedLiteral): boolean {
  return isInSvg(file.facts, block.element) || /^(stop|flood|lighting)-color$/.test(declaration.property);
}

export function likelihoodOf({ token, value }: Swatch, placed: PlacedLiteral, analysis: Analysis): Likelihood {
  const isUnadopted =
    token.file !== placed.file && token.placed && privatePrefixesOf(analysis, token.file).has(prefixOf(token));
  // A helper such as `.gap-20` is named for its number.
  if (typeof value === "number") return isUnadopted || placed.block.label.endsWith(`-${value}`) ? "chance" : "step";
  const {
    file,
    block,
    declaration: { property, value: written },
  } = placed;
  const fit = roleFit(token, property);
  const here = `${kebab(block.label)} ${kebab(file.path)}`.replace("btn", "btn button");
  const isLibrarys = isUnadopted || belongsToLibrary(analysis, entriesOf(analysis, file)[0], token.variable);
  const isPrivate =
    isLibrarys || isForAnotherComponent(token, here) || ownersOf(analysis, token).some((word) => !here.includes(word));
  // No current browser reads `::-ms-` rules.
  if (isArtwork(placed) || SYNTAX_THEME.test(block.label) || /::-ms-|\.chroma\b/.test(block.label)) return "chance";
  if (followsOtherSwitch(analysis, placed) && token.theme !== "") return "chance";
  // A variant that is named for a scheme, as `.swatch-light` is, keeps its look in the other.
  const variant = /\.[\w-]+[-_](light|dark)$/.exec(block.label)?.[0];
  if (variant && !namesScheme(variant)) return "chance";
  // A hue that equals a token is no accident, unless it is one of the few that have a name, or a stop among literals.
  const isLoose = /^[a-z]+$/i.test(placed.text) || /gradient\((?!.*(var\(|[$@\ue000]))/s.test(written);
  if (!isNeutral(value)) return isPrivate || fit < 0 || isLoose ? "possible" : "meant";
  // A grey is some token's value in nearly any system.
  const isForAnotherState = statesNamedBy(token).some(
    (state) => !kebab(placed.declaration.utility?.name ?? here).includes(state),
  );
  if (isPrivate || isForAnotherState || fit < 0 || isVariable(property) || /^(fill|stroke)$/.test(property))
    return "chance";
  // Only a token for this role, or a step of the palette, is what a grey must have been.
  if (!isPole(value))
    return fit > 0 || ownersNamedBy(token).length <= 1 || /\d$/.test(token.name) ? "meant" : "possible";
  if (value.alpha < 1) return fit > 0 || /\d$/.test(token.name) ? "possible" : "chance";
  return fit > 0 && property.startsWith("background") ? "if themed" : "chance";
}
