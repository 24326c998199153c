import { groupBy, memoize } from "../model/collections.ts";
import { isWithin, nameOf } from "../tree/paths.ts";
import type { Tree } from "../tree/tree.ts";
import { anyOf, composed, globMatcher } from "./globs.ts";
import { toolFolderOf } from "./tool-folders.ts";
import type { Role } from "./workspace.ts";

/** One line of a `.gitattributes` that sets or clears `linguist-generated` or `linguist-vendored`. */
export interface AttributeRule {
  readonly glob: string;
  readonly role: "generated" | "vendored";
  readonly set: boolean;
}

export interface ScopeSettings {
  /** What the run was asked to judge; the empty path is the whole tree. */
  readonly paths: readonly string[];
  readonly ignore: readonly string[];
  /** Judged even where a default would skip them. */
  readonly include: readonly string[];
  readonly attributes: readonly AttributeRule[];
}

export interface Skip {
  readonly role: Exclude<Role, "judged" | "context" | "external">;
  readonly reason: string;
  /** Only a word in a folder's name says so, which counts for nothing if the product loads the file. */
  readonly isByWord?: boolean;
}

const VENDORED: Skip = { role: "vendored", reason: "vendored" };
export const GENERATED: Skip = { role: "generated", reason: "generated" };
export const MINIFIED: Skip = { role: "generated", reason: "minified" };
/** Widgets that sites with no package manager copy in whole. */
const COPIED_LIBRARY =
  "jquery[\\w.-]*|font-?awesome(-free)?|select2|chosen|tinymce|ckeditor|summernote|datatables|fancybox|slick|owl[.-]?carousel|swiper|leaflet|flatpickr|fullcalendar|katex|mathjax|pdf\\.?js|swagger-ui|reveal\\.js|layui";
const BY_PATH: readonly (readonly [RegExp, Skip])[] = [
  [/(^|\/)(node_modules|vendor|vendored|third[_-]?party|bower_components|\.yarn|site-packages)\//i, VENDORED],
  [
    new RegExp(`(^|/)(libs?|plugins|static|assets|public)/(vendors|(${COPIED_LIBRARY})([-.@]v?\\d[^/]*)?)/`, "i"),
    VENDORED,
  ],
  // Among served files, a folder with a release's number is a copy of that release.
  [/(^|\/)(public|static)\/([^/]+\/){0,3}(libs?|vendors|[a-z][^/]*[-_@]v?\d+\.\d+\.\d+)\//, VENDORED],
  // What an editor or a package manager installs into the project.
  [/(^|\/)(\.obsidian|\.idea|\.history|\.?venv|jspm_packages|web_modules|Pods|wwwroot\/lib|site_libs)\//, VENDORED],
  // What Next, Nuxt and SvelteKit export is a whole site, and defines nothing for the source around it.
  [/(^|\/)(_next\/static|_nuxt|_app\/immutable)\//, { role: "test", reason: "a built site" }],
  // Reports and caches.
  [
    /(^|\/)((playwright|lcov|allure|mochawesome)-report|test-results|htmlcov|_build|\.(lighthouseci|docusaurus|vercel|netlify|wrangler|angular|(parcel-)?cache|vitepress\/cache))\//,
    GENERATED,
  ],
  [
    /(^|\/)(dist|_site|\.next|\.nuxt|\.output|\.svelte-kit|\.astro|storybook-static|__generated__|generated)\//,
    GENERATED,
  ],
  // Under a source folder these are as likely to be the name of a page.
  [/^(?!(.*\/)?(src|app|pages|components)\/)(.*\/)?(build|out|coverage|target)\//, GENERATED],
  [/\.min\.(css|m?js)$/i, MINIFIED],
  // A bundler's content hash.
  [/[.-](?=[a-f]*\d)(?=\d*[a-f])[\da-f]{8,}\.(css|m?js)$/, GENERATED],
  [/\.(generated|gen|bundle)\.\w+$/i, GENERATED],
  [
    /(^|\/)(__tests__|__mocks__|__fixtures__|__snapshots__|__e2e__)\/|(\.(test|spec|cy)|\bsetup-?(tests?|jest|vitest)|\b(jest|vitest|test)[.-]setup)\.\w+$/i,
    { role: "test", reason: "a test" },
  ],
  [/(^|\/)\.storybook\/manager[\w.-]*$/, { role: "test", reason: "Storybook's own interface" }],
  // `.claude/skills`, `.agents/skills` and their like hold an assistant's tools, with stylesheets of their own.
  [/(^|\/)\.[\w-]+\/([^/]+\/){0,4}skills\//, { role: "test", reason: "an assistant's skill", isByWord: true }],
  [
    /^\.(?!storybook|\w+press|well-known)[\w-]+\/.*\.html$/,
    { role: "test", reason: "a tool's own page", isByWord: true },
  ],
  [/\.(stories|story)\.\w+$/i, { role: "test", reason: "a story" }],
  [
    /(^|\/)(((integration|unit|e2e)[-_])?tests?|testdata|spec|e2e|cypress|fixtures)\//i,
    { role: "test", reason: "a test", isByWord: true },
  ],
  [/(^|\/)(examples?|tutorials?)\//i, { role: "test", reason: "an example or tutorial", isByWord: true }],
];
/** A router loads these by their place: Next's, SvelteKit's, Nuxt's and Astro's. */
const ROUTE =
  /(^|\/)(app\/.*\/(page|layout|template)\.[jt]sx|routes\/.*\/\+\w+\.svelte|pages\/.*\.([jt]sx|vue|astro))$/;

/** What the last rule that matches says. A generator lists thousands of files by name, so those are looked up. */
function attributeFinder(
  rules: readonly AttributeRule[],
): (path: string, role: AttributeRule["role"]) => boolean | undefined {
  const matcherOf = memoize((glob: string) => anyOf([composed(glob)]));
  const byName = groupBy(rules.keys(), (index) => {
    const { glob, role } = rules[index] as AttributeRule;
    return `${role} ${/^[\w.-]+$/.test(nameOf(glob)) ? nameOf(glob) : ""}`;
  });
  const lastUnder = (key: string, path: string): number =>
    byName.get(key)?.findLast((index) => matcherOf((rules[index] as AttributeRule).glob)(composed(path))) ?? -1;
  return (path, role) =>
    rules.length === 0
      ? undefined
      : rules[Math.max(lastUnder(`${role} ${nameOf(path)}`, path), lastUnder(`${role} `, path))]?.set;
}

export class Scope {
  readonly #paths: readonly string[];
  readonly #isIgnored: (path: string) => boolean;
  readonly #isIncluded: (path: string) => boolean;
  readonly #attributeOf: (path: string, role: AttributeRule["role"]) => boolean | undefined;

  constructor({ paths, ignore, include, attributes }: ScopeSettings) {
    this.#paths = paths.toSorted((a, b) => b.length - a.length);
    this.#isIgnored = globMatcher(ignore);
    this.#isIncluded = globMatcher(include);
    this.#attributeOf = attributeFinder(attributes);
  }

  isNamed(path: string): boolean {
    return this.#paths.some((named) => isWithin(path, named));
  }

  /** Why a file is not judged, going by its path. `null` means that it is judged whatever it holds. */
  skipByPath(path: string, tree: Tree): Skip | null | undefined {
    const named = this.#paths.find((folder) => isWithin(path, folder)) ?? "";
    if (named === path) return null;
    if (this.#isIgnored(path)) return { role: "ignored", reason: "ignored by the config" };
    if (this.#isIncluded(path)) return null;
    const cleared = new Set<Skip["role"]>();
    for (const role of ["vendored", "generated"] as const) {
      const isSet = this.#attributeOf(path, role);
      if (isSet) return { role, reason: `marked linguist-${role}` };
      if (isSet === false) cleared.add(role);
    }
    // Naming a folder is asking for it, so only what lies below it can make a file a test or a build.
    const below = path.slice(named === "" ? 0 : named.length + 1);
    const skip = skipsNamedBy(below).find(({ role, isByWord }) => !cleared.has(role) && !(isByWord && isRoute(below)));
    if (skip) return skip;
    const tool = toolFolderOf(path, named, tree);
    if (tool && !cleared.has(tool)) return tool === "vendored" ? VENDORED : GENERATED;
    return cleared.has("generated") ? null : isCompiled(path, tree) ? GENERATED : undefined;
  }
}

/** An example may be a whole app with routes of its own, so the word must stand inside the router's folder. */
function isRoute(path: string): boolean {
  const start = path.search(ROUTE);
  return start !== -1 && skipsNamedBy(path.slice(0, start + 1)).length === 0;
}

function skipsNamedBy(path: string): Skip[] {
  return BY_PATH.filter(([pattern]) => pattern.test(path)).map(([, skip]) => skip);
}

function isCompiled(path: string, { entries }: Tree): boolean {
  if (!path.endsWith(".css")) return false;
  const stem = path.slice(0, -".css".length);
  // A right-to-left stylesheet as long as the one beside it is that one, flipped by a tool.
  const [size = 0, unflipped = 0] = [path, path.replace(/[.-]rtl\.css$/, ".css")].map(
    (each) => entries.get(each)?.size,
  );
  if (/[.-]rtl$/.test(stem) && Math.abs(size - unflipped) < size / 10) return true;
  // Two short files may share a name by chance.
  const hasSource = [".scss", ".sass", ".less", ".styl"].some((extension) => entries.has(stem + extension));
  return entries.has(`${path}.map`) || (hasSource && size > 1024);
}
