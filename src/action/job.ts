import { resolve } from "node:path";
import { setSecret } from "@actions/core";
import { context } from "@actions/github";
import { Client } from "../github/client.ts";
import { type Occasion, occasionOf } from "../github/event.ts";
import type { Writer } from "../model/markdown.ts";
import { span } from "../model/markdown.ts";
import { Checkout } from "./checkout.ts";
import { type Inputs, readInputs } from "./inputs.ts";

/** What one run of the Action has to work with. */
export interface Job {
  readonly inputs: Inputs;
  readonly occasion: Occasion;
  readonly client: Client;
  /** Opened on first use, since a job that only posts has none. */
  readonly checkout: () => Promise<Checkout>;
  readonly started: Date;
  /** The repository's address on the web. */
  readonly site: string;
  /** Where the step summary can be read. */
  readonly runUrl: string;
}

export function openJob(): Job {
  const started = new Date();
  const inputs = readInputs();
  const token = inputs["github-token"];
  setSecret(token);
  const { owner, repo } = context.repo;
  const site = `${context.serverUrl}/${owner}/${repo}`;
  const directory = resolve(process.env.GITHUB_WORKSPACE ?? ".", inputs["checkout-path"]);
  let checkout: Promise<Checkout> | undefined;
  return {
    inputs,
    occasion: occasionOf(context.eventName, context.payload, context.sha, `${owner}/${repo}`),
    client: new Client(token, { owner, repo }),
    checkout: () => {
      checkout ??= Checkout.open(directory, site, token);
      return checkout;
    },
    started,
    site,
    runUrl: `${site}/actions/runs/${context.runId}`,
  };
}

export function permalinks({ site }: Job, commits: { base?: string | null; head: string }): Writer["permalink"] {
  const encode = (segment: string): string =>
    encodeURIComponent(segment.replace(/\p{Cs}/gu, "\ufffd"))
      .replaceAll("(", "%28")
      .replaceAll(")", "%29");
  return (path, line, side) => {
    // GitHub renders Markdown, and then has no lines to go to.
    const query = /\.mdx?$/i.test(path) ? "?plain=1" : "";
    return `${site}/blob/${commits[side] ?? commits.head}/${path
      .split("/")
      .filter((segment) => segment !== "..")
      .map(encode)
      .join("/")}${query}${line > 0 ? `#L${line}` : ""}`;
  };
}

/** A run's artifacts have no address until a later step uploads them, so the link is to their list. */
export function reportLinks({ runUrl, inputs }: Job): string {
  const name = inputs["html-artifact"];
  const html = name ? ` · [Report with swatches and pictures](${runUrl}#artifacts): download ${span(name)}` : "";
  return `<sub>[Full report](${runUrl})${html}</sub>`;
}
