import type { CookieData } from "puppeteer-core";
import type { CDPSession } from "puppeteer-core/internal/api/CDPSession.js";
import * as z from "zod";
import { unique } from "../model/collections.ts";
import { code } from "../model/message.ts";
import { resolveInside } from "../tree/paths.ts";
import { decode } from "../tree/text.ts";
import type { Scenario, ThemeSwitch } from "./config.ts";
import { PageFailure } from "./failure.ts";

/** What a visitor's browser holds before a page is opened. */
export interface Session {
  /** `localStorage`, by origin. */
  readonly storage: Readonly<Record<string, Readonly<Record<string, string>>>>;
  readonly cookies: readonly CookieData[];
  readonly auth?: { readonly username: string; readonly password: string } | undefined;
  /** Values that no report may show. */
  readonly secrets: readonly string[];
}

export const NO_SESSION: Session = { storage: {}, cookies: [], secrets: [] };

/** The length stays, since the browser addresses text by offset. */
export function concealed(text: string, secrets: readonly string[]): string {
  return secrets.reduce((shown, secret) => shown.replaceAll(secret, "x".repeat(secret.length)), text);
}

/** Puppeteer's own `authenticate` would give the password to any origin that asks for one. */
export function answerChallenges(session: CDPSession, authFor: (origin: string) => Session["auth"]): void {
  const answered = new Set<string>();
  session.on("Fetch.requestPaused", ({ requestId }) => {
    session.send("Fetch.continueRequest", { requestId }).catch(() => undefined);
  });
  session.on("Fetch.authRequired", ({ requestId, authChallenge: { origin } }) => {
    const auth = answered.has(requestId) ? undefined : authFor(origin);
    answered.add(requestId);
    const authChallengeResponse = { response: auth ? "ProvideCredentials" : "CancelAuth", ...auth } as const;
    session.send("Fetch.continueWithAuth", { requestId, authChallengeResponse }).catch(() => undefined);
  });
}

/** Shorter values are words and flags, and blanking those would garble the page's own text. */
const SHORTEST_SECRET = 4;
const SHORTEST_TOKEN = 12;
const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])$/;

const STORAGE_STATE = z.object({
  cookies: z
    .array(
      z.object({
        name: z.string(),
        value: z.string(),
        domain: z.string().min(1),
        path: z.string().default("/"),
        expires: z.number().optional(),
        httpOnly: z.boolean().optional(),
        secure: z.boolean().optional(),
        sameSite: z.enum(["Strict", "Lax", "None"]).optional(),
      }),
    )
    .default([]),
  origins: z
    .array(
      z.object({
        origin: z.url(),
        localStorage: z.array(z.object({ name: z.string(), value: z.string() })).default([]),
      }),
    )
    .default([]),
});

type StorageState = z.output<typeof STORAGE_STATE>;

/** Where a session is to hold. */
export interface SessionScope {
  readonly origin: string;
  /** We serve it, so no saved state can name its origin. */
  readonly isServed: boolean;
  read(path: string): Promise<Uint8Array | undefined>;
}

/** The value as text, with each `${NAME}` replaced from the environment. */
export function expanded(value: unknown, onSecret: (secret: string) => void = () => undefined): string {
  const expand = (text: string): string =>
    text.replace(/\$\{(DESIGN_CHECK_\w+)\}/g, (_, name: string) => {
      const secret = process.env[name];
      if (!secret) throw new PageFailure(`the variable ${code(name)} is not set`, "set it in the job's environment");
      onSecret(secret);
      return secret;
    });
  if (typeof value === "string") return expand(value);
  return JSON.stringify(value, (_, member: unknown) => (typeof member === "string" ? expand(member) : member));
}

export async function sessionOf(
  scenario: Scenario,
  theme: ThemeSwitch | undefined,
  scope: SessionScope,
): Promise<Session> {
  const { origin } = scope;
  const saved = await stateOf(scenario["storage-state"], scope);
  const secrets = [...saved.cookies, ...saved.origins.flatMap(({ localStorage }) => localStorage)]
    // A token may be one member of a stored object.
    .flatMap(({ value }) => [value, ...(value.match(/[\w.+/=-]{20,}/g) ?? [])])
    .filter(({ length }) => length >= SHORTEST_TOKEN);
  const textOf = (value: unknown): string => expanded(value, (secret) => secrets.push(secret));
  const entriesOf = (key: "storage" | "cookies"): [string, string][] =>
    Object.entries({ ...scenario[key], ...theme?.[key] }).map(([name, value]) => [name, textOf(value)]);
  const stored = saved.origins.find((each) => each.origin === origin)?.localStorage ?? [];
  const storage = Object.fromEntries([...stored.map(({ name, value }) => [name, value]), ...entriesOf("storage")]);
  const domain = new URL(origin).hostname;
  const cookies = entriesOf("cookies").map(([name, value]) => ({ name, value, domain, path: "/" }));
  for (const { value = "" } of scenario.steps ?? []) textOf(value);
  const { auth } = scenario;
  return {
    storage: { [origin]: storage },
    cookies: [...saved.cookies, ...cookies],
    auth: auth && { username: expanded(auth.username), password: expanded(auth.password) },
    secrets: unique(secrets.flatMap((secret) => [secret, encodeURIComponent(secret)]))
      .filter(({ length }) => length >= SHORTEST_SECRET)
      .sort((a, b) => b.length - a.length),
  };
}

async function stateOf(path: string | undefined, { origin, isServed, read }: SessionScope): Promise<StorageState> {
  if (path === undefined) return { cookies: [], origins: [] };
  const bytes = await read(resolveInside("", path) ?? path);
  const remedy = `write it with Playwright's ${code("storageState")} before the check runs`;
  if (!bytes) throw new PageFailure(`the storage state ${code(path)} does not exist`, remedy);
  let state: StorageState;
  try {
    state = STORAGE_STATE.parse(JSON.parse(decode(bytes)));
  } catch (error) {
    // The parser's own message would quote the file.
    const cause =
      error instanceof z.ZodError ? `has no valid ${code(error.issues[0]?.path.join(".") ?? "")}` : "is not JSON";
    throw new PageFailure(`the storage state ${code(path)} ${cause}`, remedy);
  }
  return isServed ? movedTo(origin, state) : state;
}

/** A state is saved against a development server or a deployment, for which the served build now stands. */
function movedTo(origin: string, { cookies, origins }: StorageState): StorageState {
  const hostOf = (url: string): string => new URL(url).hostname;
  const hosts = [...origins.map((each) => hostOf(each.origin)), ...cookies.map(({ domain }) => domain)];
  const host = (hosts.find((each) => LOOPBACK.test(each)) ?? hosts[0] ?? "").replace(/^\./, "");
  const covers = (domain: string): boolean => `.${host}`.endsWith(`.${domain.replace(/^\./, "")}`);
  return {
    cookies: cookies.map((cookie) => (covers(cookie.domain) ? { ...cookie, domain: hostOf(origin) } : cookie)),
    origins: origins.map((each) => (hostOf(each.origin) === host ? { ...each, origin } : each)),
  };
}
