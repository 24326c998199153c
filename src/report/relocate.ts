import type { RegistryStamp, Report } from "../model/report.ts";

/** The keys under which a report holds a path, or a list of paths. */
const PATH_KEYS: ReadonlySet<string> = new Set(["path", "from", "contract", "searched", "files"]);

/** The report with each path rewritten, as from the tree's root to the working directory. */
export function relocate<T extends Report | RegistryStamp>(report: T, rewrite: (path: string) => string): T {
  const visit = (value: unknown, key: string): unknown => {
    if (typeof value === "string") return PATH_KEYS.has(key) && !/^https?:\/\//i.test(value) ? rewrite(value) : value;
    if (Array.isArray(value)) return value.map((item) => visit(item, key));
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, visit(member, name)]));
  };
  return visit(report, "") as T;
}
