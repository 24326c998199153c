import { code } from "../../../model/message.ts";
import type { Match } from "./matching.ts";
import type { Row } from "./rows.ts";
import type { Sheet } from "./sheet.ts";

const MONTH = /\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\b/
  .source;
const DATES: readonly (readonly [RegExp, string])[] = [
  [/\b\d{4}-\d\d-\d\d(?!\d)/, "2030-12-31"],
  [/\b\d{4}\/\d\d?\/\d\d?\b/, "2030/12/31"],
  [/\b\d\d?\/\d\d?\/\d{4}\b/, "nn/nn/2030"],
  [/\b\d\d?\/\d\d?\/\d\d\b/, "nn/nn/30"],
  [/\b\d\d?\.\d\d?\.\d{4}\b/, "31.12.2030"],
  [/\b\d\d?-\d\d?-\d{4}\b/, "nn-nn-2030"],
  [new RegExp(`\\b\\d\\d?(st|nd|rd|th|\\.)? ${MONTH}`, "i"), "31 Dec"],
  [new RegExp(`${MONTH}\\.? \\d\\d?(?!\\d)`, "i"), "Dec 31"],
];
const CURRENCY = /\p{Sc}|\b(?:USD|EUR|GBP|JPY|CHF|CAD|AUD|SEK|NOK|DKK|PLN|INR|CNY|BRL)\b/u.source;
const NUMBER = /\d+(?:[.,'\u00a0\u202f]\d+| \d{3}(?!\d))*/.source;
const PRICE = new RegExp(`(${CURRENCY})\\s?-?(${NUMBER})|(${NUMBER})\\s?(${CURRENCY})`, "u");
const RAW_KEYS: readonly RegExp[] = [
  /^[a-z][\w-]+([.:][a-z][\w-]*)+$/i,
  /^[A-Z][A-Z\d]*(_[A-Z\d]+)+$/,
  /^[a-z][a-z\d]*(_[a-z\d]+)+$/,
  /\{\{[^{}]{1,80}\}\}|%\{\w+\}|^\{[\w.]+\}$|translation missing|\[missing .{1,80}\]|^\?\?\?.+\?\?\?$|__MSG_\w+__/i,
];
const ADDRESS_OR_FILE =
  /\.(com|org|net|io|dev|app|co|ai|edu|gov|uk|de|fr|example|js|ts|json|md|css|html|pdf|png|jpe?g|svg|gif|csv|txt|zip|docx?|xlsx?)$/i;

export function isRawKey({ words }: Row): boolean {
  const text = words?.text.slice(0, 300) ?? "";
  return RAW_KEYS.some((pattern) => pattern.test(text)) && !ADDRESS_OR_FILE.test(text);
}

/** The ways in which a text writes its date, time, price or number, each by name. What it does not show is absent. */
export function formatOf(whole: string): Map<string, string> {
  const text = whole.slice(0, 300);
  const format = new Map<string, string>();
  const date = DATES.find(([pattern]) => pattern.test(text));
  if (date) format.set("date format", date[1]);
  const hour = /\b(\d\d?):\d\d(?::\d\d)?\s?([ap]\.?m\b)?/i.exec(text);
  if (hour && (hour[2] || Number(hour[1]) > 12)) format.set("time format", hour[2] ? "12 hours" : "24 hours");
  const [, before, after, ahead, behind] = PRICE.exec(text) ?? [];
  const number =
    after ?? ahead ?? (date || hour ? undefined : new RegExp(`^[^\\d#]{0,30}?(${NUMBER})\\D*$`).exec(text)?.[1]);
  if (!number) return format;
  const sign = before ?? behind;
  if (sign) format.set("currency", `${sign} ${before ? "before" : "after"} the number`);
  else if (text.trim() === number) format.set("currency", "none");
  const [, integer = number, point, decimals = ""] = /^(.*)([.,])(\d{1,2}|\d{4,})$/.exec(number) ?? [];
  if (point) format.set("decimal mark", point);
  if (sign) format.set("number of decimals", String(decimals.length));
  const grouping = /^\d{1,3}(\D)\d{2,3}/.exec(integer)?.[1]?.replace(/\s/, "a space");
  // Four digits alone may be a year.
  if (grouping || integer.length > (sign || point || !/^(19|20)/.test(integer) ? 3 : 4))
    format.set("digit grouping", grouping ?? "none");
  return format;
}

function checkFormat(sheet: Sheet, match: Match, drawn: string, shown: string): void {
  const [wanted, actual] = [formatOf(drawn), formatOf(shown)];
  const shared = [...wanted].filter(([check]) => actual.has(check));
  const faults = shared.filter(([check, value]) => actual.get(check) !== value);
  for (const [check, design] of shared)
    sheet.fill(match.design, { check, design, measured: actual.get(check), agrees: design === actual.get(check) });
  const [fault] = faults;
  if (!fault) return;
  sheet.report(match, {
    check: "format",
    violation: `${code(shown, 40)} is not formatted like the design's ${code(drawn, 40)}: its ${fault[0]} is ${code(actual.get(fault[0]) ?? "")}, and not ${code(fault[1])}`,
    remedy: `format the value as in ${code(drawn, 40)}`,
  });
}

/** Groups 25 and 26: the shape of a text, and not its value. */
export function checkContent(sheet: Sheet, match: Match): void {
  const { design, built } = match;
  const [drawn = "", shown = ""] = [design.words?.text, built.words?.text];
  if (design.words?.key === built.words?.key) return;
  if (isRawKey(built) && !isRawKey(design)) {
    sheet.check(
      match,
      { check: "raw key", design: drawn, measured: shown, agrees: false },
      {
        kind: "localization",
        violation: `the page shows the key ${code(shown, 60)} where the design has ${code(drawn, 40)}`,
        remedy: "add the key to the locale's messages, or mend its spelling",
      },
    );
    return;
  }
  checkFormat(sheet, match, drawn, shown);
  const noun = /(?<![\d.,])\b1 ([a-z]{2,}[^s\W])s\b/i.exec(shown)?.[1];
  if (noun && new RegExp(`\\d ${noun}s?\\b`, "i").test(drawn))
    sheet.report(match, {
      check: "plural",
      violation: `${code(shown, 40)} has a plural after 1`,
      remedy: `write ${code(`1 ${noun}`)}, by the locale's plural rules`,
    });
  const holder = sheet.design.parentOf(design);
  const isLabel =
    holder?.kind === "button" &&
    sheet.design.within(holder).filter(({ words }) => words).length === 1 &&
    !/\d/.test(drawn + shown);
  if (isLabel)
    sheet.report(match, {
      check: "label",
      isUnsure: true,
      violation: `a button reads ${code(shown, 40)}, and the design has ${code(drawn, 40)}`,
      remedy: "use the design's label, unless this one is data",
    });
  else
    sheet.ignored.push({
      item: `the value of ${sheet.design.name(design)}`,
      reason: `the page has ${code(shown, 40)}, which is taken for a dynamic value`,
    });
}

/** A key stops no other check, so one that has no counterpart is reported as well. */
export function checkStrayKeys(sheet: Sheet): void {
  for (const row of sheet.built.rows.filter((each) => !sheet.matchOf(each) && isRawKey(each))) {
    sheet.differences.push({
      kind: "localization",
      check: "raw key",
      design: [],
      built: [row],
      node: row.node,
      suspects: [],
      isUnsure: true,
      violation: `the page shows ${code(row.words?.text ?? "", 60)}, which looks like a key`,
      remedy: "add the key to the locale's messages, or mend its spelling",
    });
  }
}
