import { emptyFacts, type Facts } from "../../model/facts.ts";
import type { Format } from "../format.ts";
import { type ParsedData, parseJson } from "../json.ts";
import { parseJson5 } from "../json5.ts";
import { Allowance } from "../limits.ts";
import { scanMentions } from "../mentions.ts";
import { readTokenDocument, TOKEN_TYPES } from "./document.ts";

type TokensFormat = Extract<Format, { reader: "tokens" }>;

const DTCG_KEY = /"(\$value|\$ref|resolutionOrder|org\.parley\.pds)"/;
const STYLE_VALUE = /"value"\s*:\s*"(#|\{|rgb|hsl|okl|[\d.]+(px|r?em))/;
const STYLE_TYPE = new RegExp(`"type"\\s*:\\s*"(${TOKEN_TYPES})"`);

/** Spares most JSON a parse. */
function mayHoldTokens(text: string): boolean {
  return DTCG_KEY.test(text) || (text.includes('"value"') && (STYLE_VALUE.test(text) || STYLE_TYPE.test(text)));
}

export function parseData({ json5 }: TokensFormat, text: string): ParsedData {
  return json5 ? parseJson5(text) : parseJson(text);
}

/** JSON or JSON5 that may be a token document. */
export function readTokenFile(format: TokensFormat, text: string): Facts {
  const facts = emptyFacts();
  const isWanted = format.named || format.json5 || mayHoldTokens(text);
  const { root, problem } = isWanted ? parseData(format, text) : { root: undefined, problem: undefined };
  const tokens = root && readTokenDocument(root);
  if (tokens) new Allowance(500_000, "braces").useEach(/\{/g, text, 0);
  scanMentions(text, facts);
  if (problem && (format.named || tokens || /\$value["']?\s*:/.test(text))) facts.problems.push(problem);
  return tokens ? { ...facts, tokens } : facts;
}
