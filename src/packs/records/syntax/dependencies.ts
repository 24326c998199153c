import { isJsonObject, type Json, type JsonObject } from "../../../model/facts.ts";
import { memberAt } from "../../../syntax/data-tree.ts";
import { parseJson } from "../../../syntax/json.ts";
import type { Dependency, Reading } from "../model/types.ts";
import { readToml } from "./layout.ts";

type Reader = (text: string) => Reading<Dependency[]>;

const READERS: readonly (readonly [name: RegExp, read: Reader])[] = [
  [
    /^package\.json$/,
    (text) => fromJson(text, ["dependencies", "optionalDependencies", "peerDependencies", "devDependencies"]),
  ],
  [/^composer\.json$/, (text) => fromJson(text, ["require", "require-dev"])],
  [/^go\.mod$/, fromGoModule],
  [/^(Cargo|pyproject)\.toml$/, fromToml],
  [/^requirements\.txt$/, (text) => fromPattern(text, /^[ \t]*(?<name>[a-z\d][\w.-]*)(?![\w.+:/-])/dgim)],
  [/^Gemfile$/, fromGemfile],
  [
    /^build\.gradle(\.kts)?$/,
    (text) =>
      fromPattern(
        text,
        /^[ \t]*(?:(?<development>test\w*|androidTest\w*|developmentOnly)|api|implementation|(?:compile|runtime)Only)[ (]+(?:platform\()?["'](?<name>[\w.-]+:[\w.-]+)/dgm,
      ),
  ],
  [/\.versions\.toml$/, fromVersionCatalog],
  [/^pom\.xml$/, fromPom],
];

/** The reader of the dependencies that a file of this name declares, if it is a manifest. */
export function dependencyReader(name: string): Reader | undefined {
  return READERS.find(([pattern]) => pattern.test(name))?.[1];
}

function fromJson(text: string, keys: readonly string[]): Reading<Dependency[]> {
  const { root, problem } = parseJson(text);
  if (problem) return { problem };
  const value = keys.flatMap((key) =>
    [...(memberAt(root, key)?.members ?? [])]
      .filter(([, node]) => typeof node.value === "string" && !/^(workspace|file|link):/.test(node.value))
      .map(([name, { start, end }]) => ({ name, start, end, development: /dev/.test(key) })),
  );
  return { value };
}

function* matches(text: string, pattern: RegExp): Generator<Dependency> {
  for (const { groups, indices } of text.matchAll(pattern)) {
    const [start = 0, end = 0] = indices?.groups?.name ?? [];
    yield { name: groups?.name ?? "", start, end, development: groups?.development !== undefined };
  }
}

function fromPattern(text: string, pattern: RegExp): Reading<Dependency[]> {
  return { value: [...matches(text, pattern)] };
}

function blankOut(text: string, pattern: RegExp): string {
  return text.replace(pattern, (found) => " ".repeat(found.length));
}

function fromGoModule(text: string): Reading<Dependency[]> {
  const direct = blankOut(text, /^(?:replace|exclude|retract) \([^)]*|^.*\/\/ indirect/gm);
  return fromPattern(direct, /^[ \t]*(?:require[ \t]+)?(?!exclude |retract )(?<name>\w[\w./~-]*)[ \t]+v\d/dgm);
}

function fromGemfile(text: string): Reading<Dependency[]> {
  const pattern = /^[ \t]*gem[ (]+["'](?<name>[\w.-]+)/dgm;
  const shipped = blankOut(text, /^group\b(?!.*production).*(?:\r?\n(?!end\b).*)*|^.*\bgroups?:(?!.*production)/gm);
  const starts = new Set([...matches(shipped, pattern)].map(({ start }) => start));
  return { value: [...matches(text, pattern)].map((gem) => ({ ...gem, development: !starts.has(gem.start) })) };
}

function fromPom(text: string): Reading<Dependency[]> {
  const declared = blankOut(text, /<!--[\s\S]*?(?:-->|$)|<exclusions>[\s\S]*?(?:<\/exclusions>|$)/g);
  const value = [...declared.matchAll(/<dependency>[\s\S]*?(?:<\/dependency>|$)/g)].flatMap(({ 0: element, index }) =>
    [...matches(element, /<artifactId>\s*(?<name>[\w.-]+)/dg)].slice(0, 1).map(({ name, start, end }) => ({
      name,
      start: index + start,
      end: index + end,
      development: element.includes("<scope>test<"),
    })),
  );
  return { value };
}

/** Gradle's catalog writes a library as `group:name`, or with those two as keys. */
function fromVersionCatalog(text: string): Reading<Dependency[]> {
  const { value: data, problem } = readToml(text);
  if (problem) return { problem };
  const libraries = (data as JsonObject).libraries;
  const keys = new Map([...matches(text, /^[ \t]*["']?(?<name>[\w.-]+)/dgm)].map((key) => [key.name, key]));
  const value = Object.entries(isJsonObject(libraries) ? libraries : {}).flatMap(([key, library]) => {
    const written = isJsonObject(library) ? (library.module ?? `${library.group}:${library.name}`) : library;
    const { start = 0, end = 0 } = keys.get(key) ?? {};
    return [{ name: String(written).split(":").slice(0, 2).join(":"), start, end, development: false }];
  });
  return { value };
}

/** Cargo, PEP 621 and Poetry. */
function fromToml(text: string): Reading<Dependency[]> {
  const { value: data, problem } = readToml(text);
  if (problem) return { problem };
  const at = (root: unknown, path: string): Json | undefined =>
    path
      .split(".")
      .reduce<Json | undefined>((outer, key) => (isJsonObject(outer) ? outer[key] : undefined), root as Json);
  const members = (path: string): (Json | undefined)[] => Object.values(at(data, path) ?? {});
  const shipped = [
    ...["dependencies", "workspace.dependencies", "project.dependencies", "tool.poetry.dependencies"].map((path) =>
      at(data, path),
    ),
    ...members("target").map((target) => at(target, "dependencies")),
    ...members("project.optional-dependencies"),
  ];
  const development = [at(data, "dev-dependencies"), at(data, "build-dependencies"), ...members("dependency-groups")];
  // The parser keeps no positions, so each name is placed where it first stands as a key or opens a string.
  const places = new Map(
    [...matches(text, /(?:^[ \t]*|["']|dependencies\.)(?<name>[\w-]+)/dgm)].reverse().map((word) => [word.name, word]),
  );
  const value = [shipped, development].flatMap((lists) =>
    lists.flatMap(namesIn).map((name) => {
      const start = places.get(name.split(".")[0] ?? "")?.start ?? 0;
      return { name, start, end: start + name.length, development: lists === development };
    }),
  );
  return { value };
}

function namesIn(list: Json | undefined): string[] {
  if (Array.isArray(list))
    return list.flatMap((item) => (typeof item === "string" && /^[\w.-]+/.exec(item)?.[0]) || []);
  return Object.entries(isJsonObject(list) ? list : {})
    .filter(([name, source]) => name !== "python" && !(isJsonObject(source) && source.path))
    .map(([name]) => name);
}
