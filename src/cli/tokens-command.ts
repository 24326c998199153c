import { compareText, unique } from "../model/collections.ts";
import { RunError } from "../model/errors.ts";
import { plainPath } from "../model/finding-lines.ts";
import { code, oneLine, plural } from "../model/message.ts";
import { EXIT, type ExitCode } from "../model/verdict.ts";
import type { Analysis } from "../semantic/analysis.ts";
import { asWritten, type Definitions, tokenCatalog, valuesByTheme } from "../semantic/tokens/catalog.ts";
import { deprecationOf } from "../semantic/tokens/deprecation.ts";
import { searchTokens, type TokenSearch } from "../semantic/tokens/search.ts";
import { usesOf } from "../semantic/tokens/uses.ts";
import { didYouMean } from "../syntax/values/spelling.ts";
import type { SourceFile } from "../workspace/workspace.ts";
import { analyse } from "./analysis.ts";
import { choice, type Flags } from "./arguments.ts";
import { note, print } from "./streams.ts";
import { fromCwd, openWorkspace, type Workspace } from "./workspace.ts";

interface Place {
  readonly path: string;
  readonly line: number;
}

/** A token as the JSON gives it. The default theme is named "". */
interface Described {
  readonly name: string;
  readonly variable: string;
  readonly deprecated: boolean;
  readonly values: readonly { readonly theme: string; readonly value: string }[];
  readonly definitions: readonly (Place & { readonly theme: string; readonly written: string })[];
  readonly uses: readonly Place[];
}

export async function tokensCommand(words: readonly string[], flags: Flags): Promise<ExitCode> {
  const isJson = flags.json || choice("--format", flags.format, ["text", "json"]) === "json";
  // A shell splits `rgb(0 0 0)` and `1px solid` unless they are quoted.
  const typed = words.length > 0 ? words.join(" ") : undefined;
  if (typed?.trim() === "") throw new RunError(`${code("tokens")} takes a name or a value, and was given an empty one`);
  const workspace = await openWorkspace([]);
  const analysis = await analyse({ ...workspace, paths: [""] }, flags);
  const all = [...tokenCatalog(analysis).values()];
  const { by, found } = typed === undefined ? { by: undefined, found: all } : searchTokens(analysis, typed);
  const tokens = found.map((definitions) => describe(definitions, analysis, workspace));
  const isFound = tokens.length > 0 && by !== "nearest";
  if (!isFound) note(whyNone(typed, all, tokens.length > 0));
  if (isJson)
    print(
      `${JSON.stringify({ "generated-by": "design-check", by, tokens: isFound ? tokens : [], nearest: isFound ? [] : tokens }, null, 2)}\n`,
    );
  else print(textOf(tokens, by));
  return isFound ? EXIT.pass : EXIT.findings;
}

function describe(definitions: Definitions, analysis: Analysis, workspace: Workspace): Described {
  const [token] = definitions;
  const placeOf = ({ file, start }: { readonly file: SourceFile; readonly start: number }): Place => ({
    path: fromCwd(workspace, file.path),
    line: file.lines.position(start).line,
  });
  return {
    name: token.name,
    variable: token.variable,
    deprecated: deprecationOf(analysis, token) !== undefined,
    values: [...valuesByTheme(analysis, definitions)].map(([theme, value]) => ({ theme, value })),
    definitions: definitions.map((each) => ({ ...placeOf(each), theme: each.theme, written: asWritten(each) })),
    uses: usesOf(analysis, token)
      .map(placeOf)
      .sort((a, b) => compareText(a.path, b.path) || a.line - b.line),
  };
}

function whyNone(typed: string | undefined, all: readonly Definitions[], hasNearest: boolean): string {
  if (typed === undefined || all.length === 0)
    return `no token was found; if they come from a package, install it, or name its files under ${code("tokens.sources")}`;
  const names = all.map(([{ name }]) => name);
  return `no token has the name or the value ${code(typed)}${hasNearest ? "; these come nearest" : didYouMean(typed, names)}`;
}

function textOf(tokens: readonly Described[], by: TokenSearch["by"] | undefined): string {
  if (by === "name") return tokens.map(inFull).join("\n");
  const width = tokens.reduce((most, { name }) => Math.max(most, name.length), 0);
  const lines = tokens.map(({ name, values, uses, deprecated, definitions: [first] }) => {
    const shown = values.map(({ theme, value }) => (theme ? `${theme}: ${value}` : value)).join("; ");
    const facts = [plural(uses.length, "use"), ...(deprecated ? ["deprecated"] : []), ...(first ? [at(first)] : [])];
    return `${oneLine(name).padEnd(width)}  ${oneLine(shown)}  (${facts.join(", ")})\n`;
  });
  return lines.join("");
}

function inFull({ name, variable, deprecated, values, definitions, uses }: Described): string {
  const themes = values.map(({ theme }) => oneLine(theme) || "default");
  const width = Math.max(0, ...themes.map(({ length }) => length));
  return [
    oneLine(`${name}${variable === name ? "" : `, read as ${variable}`}${deprecated ? " (deprecated)" : ""}`),
    ...values.map(({ value }, index) => `  ${themes[index]?.padEnd(width)}  ${oneLine(value)}`),
    "defined at",
    ...definitions.map((each) => `  ${at(each)}  ${oneLine(each.written)}`),
    uses.length > 0 ? `used in ${plural(uses.length, "place")}` : "used nowhere",
    ...unique(uses.map((use) => `  ${at(use)}`)),
    "",
  ].join("\n");
}

function at({ path, line }: Place): string {
  return `${plainPath(path)}:${line}`;
}
