import { emptyFacts, type Facts, holdsStyles } from "../model/facts.ts";
import { withLineFeeds } from "../model/lines.ts";
import { excerptAt } from "./css/source.ts";
import { readStylesheetFile } from "./css/stylesheet-file.ts";
import { readDirectives } from "./directives.ts";
import { readIfFigma } from "./figma/answer.ts";
import { type Format, inputKindOf } from "./format.ts";
import { frontmatterOf } from "./frontmatter.ts";
import { standInProblem } from "./json.ts";
import { Allowance, problemOf } from "./limits.ts";
import { readManifest } from "./manifest.ts";
import { readMarkdown } from "./markdown.ts";
import { readMarkup } from "./markup/markup.ts";
import { scanCode, scanMentions } from "./mentions.ts";
import { readPen } from "./pen.ts";
import { startClock } from "./script/deadline.ts";
import { readScript } from "./script/embedding.ts";
import { readTokenFile } from "./tokens/file.ts";

/** As it comes out when it is taken for another encoding. */
const UTF_32 = /^(?:\0\0\xfe\xff)?\0{0,3}(?:[^\0]\0(?:\0\0)?){4}/;

/** Text in, facts out. It never throws: what cannot be read is a problem among the facts. */
export function readFacts(format: Format, written: string): Facts {
  const text = withLineFeeds(written);
  if (format.reader === "script" || format.reader === "markup") startClock(text);
  try {
    const facts = read(format, text);
    limitArbitraryVariants(facts);
    const directives =
      format.reader === "mentions" || !(holdsStyles(facts) || facts.tokens) ? [] : readDirectives(text);
    return directives.length > 0 ? { ...facts, directives } : facts;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const facts = emptyFacts();
    scanMentions(text, facts);
    return { ...facts, problems: [problemOf(error)] };
  }
}

/** Tailwind 3 gives each a bit of its own, and its time to sort classes grows as the square of their number. */
function limitArbitraryVariants({ classLists }: Facts): void {
  const [seen, allowance] = [new Set<string>(), new Allowance(1000, "different variants in brackets")];
  for (const { classes } of classLists) {
    for (const { name, start } of classes) {
      const end = name.lastIndexOf("]:");
      if (end !== -1 && seen.size < seen.add(name.slice(0, end)).size) allowance.use(1, start);
    }
  }
}

function mayBeJudged(format: Format): boolean {
  if (format.reader === "tokens") return format.named;
  return format.reader === "markdown" ? format.designMd : inputKindOf(format) !== undefined;
}

function read(format: Format, text: string): Facts {
  const facts = emptyFacts();
  if (UTF_32.test(text) && mayBeJudged(format))
    return { ...facts, problems: [{ start: 0, reason: "it is saved as UTF-32, which no browser reads" }] };
  const whole = excerptAt(text, 0);
  const standIn = format.reader === "styles" || format.reader === "markup" ? standInProblem(text) : undefined;
  switch (format.reader) {
    case "styles": {
      const sheet = readStylesheetFile(text, format);
      return standIn ? { ...sheet, problems: [standIn] } : sheet;
    }
    case "markup":
      readMarkup(whole, format.syntax, facts);
      break;
    case "script": {
      const markup = readScript(whole, facts);
      for (const template of markup) readMarkup(template, "embedded", facts);
      if (facts.problems.length > 0 && isTemplated(text)) return asTemplate(facts);
      break;
    }
    case "tokens":
      return readTokenFile(format, text);
    case "markdown":
      if (format.designMd) new Allowance(200_000, "lines").useEach(/\n/g, text, 0);
      return readMarkdown(text, format.designMd);
    case "pen":
      return { ...facts, ...readPen(text) };
    case "figma": {
      const figma = readIfFigma(text);
      return figma ? { ...facts, figma } : readTokenFile({ reader: "tokens", named: false }, text);
    }
    case "manifest":
      return { ...facts, manifest: readManifest(text) };
    case "mentions":
      (format.language ? scanMentions : scanCode)(text, facts);
      break;
    case "none":
      break;
  }
  return standIn ? { ...facts, problems: [standIn] } : facts;
}

/** A site generator's or a scaffold's script is no script until it is filled in. */
function isTemplated(text: string): boolean {
  return frontmatterOf(text)?.closed || /^\s*(<%|\{%)/m.test(text);
}

function asTemplate(facts: Facts): Facts {
  const gaps = facts.problems.map(({ start }) => ({
    start,
    reason: "it is a template of a script, which is not read",
  }));
  return { ...facts, problems: [], gaps };
}
