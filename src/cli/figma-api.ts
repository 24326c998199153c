import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, RunError } from "../model/errors.ts";
import { code, plural } from "../model/message.ts";
import { note } from "./streams.ts";

const FIGMA = "https://api.figma.com";
const MOST_ATTEMPTS = 4;
/** In seconds. A limit by the minute is waited out, and one by the month is not. */
const LONGEST_WAIT = 60;
const TIMEOUT = 120;

function addressOf(path: string): URL {
  const base = process.env.FIGMA_API_URL || FIGMA;
  const url = URL.canParse(base) ? new URL(base.replace(/\/*$/, path)) : undefined;
  if (url?.protocol === "https:" || (url?.protocol === "http:" && /^(127\.0\.0\.1|localhost)$/.test(url.hostname)))
    return url;
  throw new RunError(`${code("FIGMA_API_URL")} must be an https address, since the token is sent there`);
}

function tokenOf(scope: string): string {
  const token = process.env.FIGMA_TOKEN?.trim();
  if (!token) throw new RunError(`set ${code("FIGMA_TOKEN")} to a personal access token with the scope ${code(scope)}`);
  // The error for a header that cannot be sent would quote it.
  if (/[^!-~]/.test(token)) throw new RunError(`${code("FIGMA_TOKEN")} holds a space or a sign that no token has`);
  return token;
}

function durationOf(seconds: number): string {
  if (seconds > 2 * 86_400) return plural(Math.ceil(seconds / 86_400), "day");
  if (seconds > 2 * 3600) return plural(Math.ceil(seconds / 3600), "hour");
  return seconds > 120 ? plural(Math.ceil(seconds / 60), "minute") : plural(seconds, "second");
}

function causeOf({ status, headers }: Response, wait: number, scope: string): string {
  if (status === 429) {
    const isLow = headers.get("x-figma-rate-limit-type") === "low";
    const seat = isLow ? ", as a View or Collab seat, or a Starter file, gets only a few requests a month" : "";
    return `Figma's rate limit is used up${seat}; try again in ${durationOf(wait)}`;
  }
  if (status === 401 || status === 403) {
    const plan = scope.includes("variables") ? ", which only an Enterprise plan has" : "";
    return `Figma refused the token: it has expired, cannot open this file, or lacks the scope ${code(scope)}${plan}`;
  }
  if (status === 404) return "Figma has no such file; check the link";
  if (status >= 300 && status < 400) return "the answer is a redirect, and the token is not sent on";
  return status >= 500 ? "Figma failed; try again, or pull fewer frames at once" : "Figma refused the request";
}

/** Figma's own words, from either shape of its errors. */
function saidIn(body: string, token: string): string {
  const said = /"(?:err|message)"\s*:\s*"((?:[^"\\]|\\.){1,300})/.exec(body)?.[1];
  return said ? `, ${code(said.replaceAll(token, "…"), 200)}` : "";
}

/** The body of an answer. `scope` is what the token needs for it. */
export async function askFigma(path: string, scope: string): Promise<string> {
  const [url, token] = [addressOf(path), tokenOf(scope)];
  for (let attempt = 1; ; attempt += 1) {
    const signal = AbortSignal.timeout(TIMEOUT * 1000);
    const [response, body] = await fetch(url, { headers: { "x-figma-token": token }, redirect: "manual", signal })
      .then(async (answer) => [answer, await answer.text()] as const)
      .catch((error: Error) => {
        const cause = signal.aborted ? `${TIMEOUT} seconds have passed` : messageOf(error.cause ?? error);
        throw new RunError(`there is no whole answer from ${code(url.origin)}: ${cause}`);
      });
    if (response.ok) return body;
    const { status, headers } = response;
    const asked = /^\d+$/.exec(headers.get("retry-after") ?? "")?.[0];
    const wait = Number(asked ?? (status === 429 ? LONGEST_WAIT : attempt));
    if (!(status === 429 || status > 500) || wait > LONGEST_WAIT || attempt === MOST_ATTEMPTS)
      throw new RunError(`${causeOf(response, wait, scope)} (HTTP ${status}${saidIn(body, token)})`);
    note(`Figma is ${status === 429 ? "limiting requests" : "busy"}; waiting ${durationOf(wait)}`);
    await sleep(wait * 1000);
  }
}
