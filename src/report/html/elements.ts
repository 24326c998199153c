import type { Writer } from "../../model/markdown.ts";
import { text } from "./escaping.ts";

/** A part of the page, which the navigation links to. */
export interface Section {
  readonly id: string;
  readonly title: string;
  /** Empty when there is nothing to say. */
  readonly body: string;
}

export type Permalink = NonNullable<Writer["permalink"]>;

/** With no site to link to, a path leads to the file from the folder that the command ran in. */
export const BESIDE: Permalink = (path) =>
  `./${path
    .replace(/\p{Cs}/gu, "\ufffd")
    .split("/")
    .map(encodeURIComponent)
    .join("/")}`;

export function link(address: string, label: string): string {
  return `<a class="place" href="${text(address)}">${text(label)}</a>`;
}

export function placeLink(
  permalink: Permalink,
  path: string | null | undefined,
  line = 0,
  side: "base" | "head" = "head",
): string {
  return path ? link(permalink(path, line, side), line > 0 ? `${path}:${line}` : path) : "";
}

/** Here and below, each argument is HTML. */
export function fold(summary: string, body: string, isOpen = false): string {
  return body && `<details${isOpen ? " open" : ""}><summary>${summary}</summary>\n${body}\n</details>`;
}

export function list(items: readonly string[], tag: "ul" | "ol" = "ul", attributes = ""): string {
  return items.length === 0
    ? ""
    : `<${tag}${attributes}>${items.map((item) => `<li>${item}</li>`).join("\n")}</${tag}>`;
}

export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  const body = rows.map(
    ([name, ...cells]) => `<tr><th scope="row">${name}</th>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>`,
  );
  const head = header.map((cell) => `<th scope="col">${cell}</th>`).join("");
  return rows.length === 0 ? "" : `<table><thead><tr>${head}</tr></thead><tbody>${body.join("\n")}</tbody></table>`;
}
