import type { Language } from "../../../syntax/css/expression.ts";
import { type Builtin, LESS_COLOR_FUNCTIONS, SASS_COLOR_FUNCTIONS } from "./colors.ts";
import { calculated } from "./operators.ts";
import {
  type Datum,
  isKnown,
  itemsOf,
  keyOf,
  listed,
  mapped,
  NULL,
  printed,
  quantity,
  textual,
  truth,
  UNKNOWN,
} from "./values.ts";

/** A browser works these out. Any other function that is not known may be one that the build has. */
const CSS_FUNCTION =
  /^(var|env|attr|url|format|local|theme|v-bind|rgba?|hsla?|hwb|(ok)?l(ab|ch)|color(-mix)?|light-dark|calc|clamp|min|max|minmax|repeat|fit-content|cubic-bezier|steps|counters?|rect|inset|circle|ellipse|polygon|blur|brightness|drop-shadow|(translate|scale|rotate|skew|matrix)\w*|[a-z-]+-gradient|--[\w-]+)$/i;

/** The global name of each member of a built-in module that goes by another there. */
const GLOBAL_NAMES: ReadonlyMap<string, string> = new Map([
  ...["get", "has-key", "merge", "keys", "values"].map((name) => [`map.${name}`, `map-${name}`] as const),
  ...["adjust", "scale", "change"].map((name) => [`color.${name}`, `${name}-color`] as const),
  ["string.length", "str-length"],
  ["string.index", "str-index"],
  ["math.is-unitless", "unitless"],
]);

function entriesOf(map: Datum | undefined): (readonly [Datum, Datum])[] | undefined {
  if (map?.kind === "map") return [...map.entries.values()];
  return map?.kind === "list" && map.items.length === 0 ? [] : undefined;
}

function valueUnder([map = UNKNOWN, ...keys]: readonly Datum[]): Datum | undefined {
  let value: Datum | undefined = map;
  for (const key of keys) {
    if (value?.kind === "unknown" || !isKnown(key)) return UNKNOWN;
    value = value?.kind === "map" ? value.entries.get(keyOf(key))?.[1] : undefined;
  }
  return value;
}

const rounded =
  (round: (value: number) => number): Builtin =>
  ([number, other]) =>
    number?.kind === "number" && !other ? quantity(round(number.value), number.unit) : UNKNOWN;

const ofEntries =
  (side: 0 | 1): Builtin =>
  ([map]) => {
    const items = entriesOf(map)?.map((entry) => entry[side]);
    return items ? listed(items, ", ") : UNKNOWN;
  };

const unquoted: Builtin = ([text]) => (text?.kind === "text" ? textual(text.text) : UNKNOWN);

const SHARED: Readonly<Record<string, Builtin>> = {
  round: rounded((value) => Math.sign(value) * Math.round(Math.abs(value))),
  ceil: rounded(Math.ceil),
  floor: rounded(Math.floor),
  abs: rounded(Math.abs),
  percentage: ([number]) => (number?.kind === "number" ? quantity(number.value * 100, "%") : UNKNOWN),
};

const SASS_FUNCTIONS: Readonly<Record<string, Builtin>> = {
  ...SHARED,
  ...SASS_COLOR_FUNCTIONS,
  div: ([a = UNKNOWN, b = UNKNOWN]) => calculated("/", a, b, "sass"),
  unquote: unquoted,
  quote: ([text]) => (text?.kind === "text" ? textual(text.text, '"') : UNKNOWN),
  inspect: ([any = UNKNOWN]) => textual(printed(any)),
  unitless: ([number]) => truth(number?.kind === "number" ? number.unit === "" : undefined),
  "type-of": ([{ kind } = UNKNOWN]) =>
    kind === "unknown" ? UNKNOWN : textual(kind === "text" ? "string" : kind === "boolean" ? "bool" : kind),
  length: ([list = UNKNOWN]) => quantity(itemsOf(list)?.length ?? Number.NaN),
  nth: ([list = UNKNOWN, at]) =>
    (at?.kind === "number" && itemsOf(list)?.at(at.value > 0 ? at.value - 1 : at.value)) || UNKNOWN,
  "map-get": (args) => valueUnder(args) ?? NULL,
  "map-has-key": (args) => (valueUnder(args)?.kind === "unknown" ? UNKNOWN : truth(valueUnder(args) !== undefined)),
  "map-keys": ofEntries(0),
  "map-values": ofEntries(1),
  "map-merge": ([a, b, other]) => {
    const [first, second] = [entriesOf(a), entriesOf(b)];
    return first && second && !other ? mapped([...first, ...second]) : UNKNOWN;
  },
};

const FUNCTIONS: Readonly<Record<Language, ReadonlyMap<string, Builtin>>> = {
  sass: new Map(Object.entries(SASS_FUNCTIONS)),
  less: new Map(Object.entries({ ...SHARED, ...LESS_COLOR_FUNCTIONS, e: unquoted })),
};

/** A call of a function that the stylesheets do not define. `module` is a built-in one of Sass, such as `map`. */
export function callBuiltin(
  language: Language,
  module: string | undefined,
  name: string,
  args: readonly Datum[],
  named: ReadonlyMap<string, Datum>,
): Datum {
  const result = FUNCTIONS[language].get(GLOBAL_NAMES.get(`${module}.${name}`) ?? name)?.(args, named);
  if (result) return result;
  const isCss = module === undefined && named.size === 0 && CSS_FUNCTION.test(name);
  return isCss ? textual(`${name}(${args.map((each) => printed(each)).join(", ")})`) : UNKNOWN;
}
