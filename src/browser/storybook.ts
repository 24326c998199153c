import { posix } from "node:path";
import * as z from "zod";
import { memoize } from "../model/collections.ts";
import { RunError } from "../model/errors.ts";
import { code } from "../model/message.ts";
import { foldersUp, nearestTo } from "../tree/paths.ts";
import { decode } from "../tree/text.ts";
import type { Tree } from "../tree/tree.ts";
import { PageFailure } from "./failure.ts";
import type { Files } from "./site.ts";
import { storyProgress } from "./story-in-page.ts";
import type { Tab } from "./tab.ts";

export interface Story {
  readonly id: string;
  /** The file of the tree that it is written in. */
  readonly path: string | undefined;
  /** Its tags leave it out. */
  readonly isOmitted: boolean;
}

/** What a story's parameters ask of a tool that tests it. */
export interface StoryOptions {
  readonly isOmitted: boolean;
  readonly hasPlayed: boolean;
  /** It looks different on every run. */
  readonly skipsPictures: boolean;
  /** Rules of axe-core that it turns off. */
  readonly disabledRules: readonly string[];
}

const ENTRY = z.object({
  id: z.string(),
  type: z.string().default("story"),
  importPath: z.string().optional(),
  tags: z.array(z.string()).default([]),
});
const INDEX = z.object({
  entries: z.record(z.string(), ENTRY).optional(),
  stories: z.record(z.string(), ENTRY).optional(),
});

/** A parameter may hold anything, and one of another shape asks for nothing. */
const lenient = <Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<Partial<z.output<z.ZodObject<Shape>>> | undefined> =>
  z.object(shape).partial().optional().catch(undefined) as z.ZodType<Partial<z.output<z.ZodObject<Shape>>> | undefined>;
const SWITCH = z.object({ id: z.string().optional(), enabled: z.boolean().optional() });
const PARAMETERS = z.object({
  designCheck: lenient({ disable: z.boolean() }),
  chromatic: lenient({ disable: z.boolean(), disableSnapshot: z.boolean() }),
  a11y: lenient({
    disable: z.boolean(),
    test: z.string(),
    config: lenient({ rules: z.array(SWITCH) }),
    options: lenient({ rules: z.record(z.string(), SWITCH) }),
  }),
});

/** A static Storybook lists its stories in `index.json`, or before version 7 in `stories.json`. */
export async function storiesIn(files: Files, folder: string, tree: Tree): Promise<Story[] | undefined> {
  const index =
    (await files.find("iframe.html")) && ((await files.find("index.json")) ?? (await files.find("stories.json")));
  if (!index) return undefined;
  let listed: z.output<typeof INDEX>;
  try {
    listed = INDEX.parse(JSON.parse(decode(index.bytes)));
  } catch {
    throw new RunError(`${code(index.path)} is not a Storybook's list of stories`);
  }
  const stories = Object.values(listed.entries ?? listed.stories ?? {}).filter(({ type }) => type === "story");
  // Since 8.1 every story has the tags `dev` and `test`, unless it says `!test`.
  const hasTestTags = stories.some(({ tags }) => tags.includes("test") || tags.includes("dev"));
  const sourceOf = memoize((importPath: string) => sourceIn(tree, folder, importPath));
  return stories.map(({ id, importPath, tags }) => ({
    id,
    path: importPath && sourceOf(importPath),
    isOmitted: tags.includes("!test") || tags.includes("no-design-check") || (hasTestTags && !tags.includes("test")),
  }));
}

/** An `importPath` starts from the folder that Storybook ran in, which its output does not record. */
function sourceIn({ entries }: Tree, folder: string, importPath: string): string | undefined {
  const above = foldersUp(folder).map((each) => posix.join(each, importPath));
  const tail = `/${posix.normalize(importPath).replace(/^(\.\.\/)+/, "")}`;
  const alike = (): string[] => [...entries.keys()].filter((path) => `/${path}`.endsWith(tail));
  return above.find((path) => entries.has(path)) ?? nearestTo(folder, alike());
}

/** Waits until the story has rendered and its `play` function has ended. */
export async function awaitStory(tab: Tab): Promise<StoryOptions> {
  const ended = await tab.page.waitForFunction(storyProgress, { polling: 25 });
  const { fault = "", parameters = "{}", hasPlayed = false } = (await ended.jsonValue()) ?? {};
  const { designCheck, chromatic, a11y } = PARAMETERS.parse(JSON.parse(parameters));
  const isOmitted = designCheck?.disable ?? (a11y?.disable === true || a11y?.test === "off");
  if (fault && !isOmitted) throw new PageFailure(`its story failed: ${code(tab.conceal(fault))}`, "mend the story");
  await tab.quiet();
  const switches = [
    ...(a11y?.config?.rules ?? []),
    ...Object.entries(a11y?.options?.rules ?? {}).map(([id, { enabled }]) => ({ id, enabled })),
  ];
  return {
    isOmitted,
    hasPlayed,
    skipsPictures: chromatic?.disable === true || chromatic?.disableSnapshot === true,
    disabledRules: switches.flatMap(({ id, enabled }) => (id && enabled === false ? id : [])),
  };
}
