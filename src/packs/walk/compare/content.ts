import { code } from "../../../model/message.ts";
import type { Match } from "./matching.ts";
import type { Row } from "./rows.ts";
import { both, type Sheet } from "./sheet.ts";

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

/** Group 26: the shape of a value, and not the value. */
export function checkFormat(sheet: Sheet, match: Match): void {
  const [drawn, shown] = both(match, ({ words }) => words?.text ?? "");
  const actual = formatOf(shown);
  const shared = [...formatOf(drawn)].filter(([check]) => actual.has(check));
  for (const [check, design] of shared) sheet.fill(match.design, check, [design, actual.get(check)]);
  const [check = "", wanted] = shared.find(([each, value]) => actual.get(each) !== value) ?? [];
  const violation = `${code(shown, 40)} is not formatted like the design's ${code(drawn, 40)}: its ${check} is ${code(actual.get(check) ?? "")}, and not ${code(wanted ?? "")}`;
  if (wanted) sheet.report(match, "format", violation, `format the value as in ${code(drawn, 40)}`);
  const noun = /(?<![\d.,])\b1 ([a-z]{2,}[^s\W])s\b/i.exec(shown)?.[1];
  const remedy = `write ${code(`1 ${noun}`)}, by the locale's plural rules`;
  if (noun && new RegExp(`\\d ${noun}s?\\b`, "i").test(drawn))
    sheet.report(match, "plural", `${code(shown, 40)} has a plural after 1`, remedy);
}

/** Group 25. A key stops no other check, so one that has no counterpart is reported as well. */
export function checkKeys(sheet: Sheet): void {
  for (const built of sheet.built.rows.filter(isRawKey)) {
    const design = sheet.matchOf(built)?.design;
    if (design && (isRawKey(design) || design.words?.key === built.words?.key)) continue;
    const [key, drawn] = [code(built.words?.text ?? "", 60), code(design?.words?.text ?? "", 40)];
    const violation = `the page shows ${design ? `the key ${key} where the design has ${drawn}` : `${key}, which looks like a key`}`;
    const remedy = "add the key to the locale's messages, or mend its spelling";
    sheet.report({ design, built }, "raw key", violation, remedy, { kind: "localization", isUnsure: !design });
  }
}
