import { classesOf } from "../semantic/tailwind/class-uses.ts";
import { namesInUse } from "./arrival-in-page.ts";
import type { Tab } from "./tab.ts";

/** What a page did not get, by how much that matters. */
export interface Shortfall {
  /** Its own stylesheets and scripts, and scripts that write styles. It is not what users see. */
  readonly lacking: readonly string[];
  /** Other origins' stylesheets that may style some of it. */
  readonly unread: readonly string[];
  /** The classes that those may style, since no other stylesheet does. */
  readonly unstyled: ReadonlySet<string>;
}

/** All of the page's CSS, in lower case. `known` holds the linked sheets of a site, by URL. */
export async function styleTextOf({ sheets, session }: Tab, known: Map<string, string>): Promise<string> {
  const texts = [...sheets.values()].map(async ({ styleSheetId, sourceURL, ownerNode, isInline, isMutable }) => {
    const isLinked =
      sourceURL !== "" && !isInline && !isMutable && ownerNode !== undefined && /\.css\b/.test(sourceURL);
    // A sheet that cannot be read may hold anything.
    const unknown = { text: ":hover :focus prefers-color-scheme" };
    const text =
      (isLinked ? known.get(sourceURL) : undefined) ??
      (await session.send("CSS.getStyleSheetText", { styleSheetId }).catch(() => unknown)).text.toLowerCase();
    if (isLinked) known.set(sourceURL, text);
    return text;
  });
  return (await Promise.all(texts)).join("\n");
}

/**
 * A refused stylesheet cannot be read, so the page must tell what it was for. One that is named after a typeface of the
 * page brings that. One that has nothing left to style, on a page with styles of its own, is taken to bring no more.
 */
export async function shortfallOf(tab: Tab, styles: string): Promise<Shortfall> {
  const sheets = tab.traffic.lacking(/^stylesheet$/).filter((url) => !url.startsWith("/"));
  const lacking = tab.traffic.lacking().filter((url) => !sheets.includes(url));
  if (sheets.length === 0) return { lacking, unread: [], unstyled: new Set() };
  const { classes, faces } = await tab.run(namesInUse);
  const letters = (text: string): string => text.toLowerCase().replace(/var(iable)?\b|[^a-z\d]/g, "");
  const typefaces = new Set(faces.map(letters).filter((face) => face !== ""));
  const unknown = sheets.filter((url) => !url.split(/[/.?=&:@]/).some((part) => typefaces.has(letters(part))));
  if (unknown.length > 0 && !styles.includes("{"))
    return { lacking: [...lacking, ...unknown], unread: [], unstyled: new Set() };
  const styled = new Set(classesOf([styles]));
  const unstyled = unknown.length > 0 ? classes.filter((name) => !styled.has(name.toLowerCase())) : [];
  return { lacking, unread: unstyled.length > 0 ? unknown : [], unstyled: new Set(unstyled) };
}
