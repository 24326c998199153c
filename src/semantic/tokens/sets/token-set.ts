import { groupBy } from "../../../model/collections.ts";
import { HOLE } from "../../../model/message.ts";
import type { TokenDocument, TokenNode } from "../../../model/token-document.ts";
import type { DataNode } from "../../../syntax/data-tree.ts";
import { outerNames } from "../../../syntax/tokens/aliases.ts";
import { readTokenDocument } from "../../../syntax/tokens/document.ts";
import type { SourceFile } from "../../../workspace/workspace.ts";
import { type Analysis, query } from "../../analysis.ts";
import { exportedData } from "./data.ts";

/** A token or a group of a token document. One that its group inherits keeps the node that it was written in. */
export interface DocumentToken {
  readonly file: SourceFile;
  readonly node: TokenNode;
  /** Its path, joined with dots. */
  readonly name: string;
  readonly inherited: boolean;
  /** The type of the nearest group around it, in its own set, that has one. */
  readonly groupType: string | undefined;
}

/** Tokens that a build takes or leaves together: a file, or one set of a file that has several. */
export interface TokenSet {
  readonly file: SourceFile;
  /** Empty when it is the whole file. */
  readonly name: string;
  readonly format: TokenDocument["format"] | undefined;
  readonly tokens: readonly DocumentToken[];
  readonly groups: readonly DocumentToken[];
  /** The groups that may hold more than could be read. The empty name is the set as a whole. */
  readonly open: readonly string[];
}

/** The sets of a file, which is taken for a source of tokens whether or not it looks like one. */
export const setsIn = query((analysis: Analysis, file: SourceFile): readonly TokenSet[] => {
  const { tokens, problems } = file.facts;
  const root = tokens ? undefined : exportedData(analysis, file);
  const document = tokens ?? (root && documentIn(root));
  const open = problems.length > 0 ? [""] : root ? openGroups(root, "") : [];
  if (!document) return open.length > 0 ? [{ file, name: "", format: undefined, tokens: [], groups: [], open }] : [];
  return [...groupBy(document.nodes, ({ set }) => set ?? "")].map(([name, nodes]) => ({
    file,
    name,
    format: document.format,
    open,
    ...membersOf(file, nodes),
  }));
});

function documentIn(root: DataNode): TokenDocument | undefined {
  try {
    return readTokenDocument(root, true);
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function membersOf(file: SourceFile, nodes: readonly TokenNode[]): Pick<TokenSet, "tokens" | "groups"> {
  const [tokens, groups]: [DocumentToken[], DocumentToken[]] = [[], []];
  const types = new Map<string, string | undefined>();
  // A group comes before what it holds.
  for (const node of nodes) {
    const name = node.path.join(".");
    const groupType = types.get(node.path.slice(0, -1).join("."));
    if (node.value === undefined) types.set(name, node.type ?? groupType);
    (node.value === undefined ? groups : tokens).push({ file, node, name, inherited: false, groupType });
  }
  return { tokens, groups };
}

/** Where a script's data has a hole for a group, or for some of a group's keys. */
function openGroups({ value, members }: DataNode, name: string): string[] {
  if (value === HOLE) return [name];
  if (!members || (name !== "" && (members.has("value") || members.has("$value")))) return [];
  return [...members].flatMap(([key, member]) => {
    if (key === HOLE) return [name];
    return key.startsWith("$") ? [] : openGroups(member, name ? `${name}.${key}` : key);
  });
}

/** Whether what could not be read of a set may define this name. Unread text casts doubt only on what it mentions. */
export function mayDefine({ file, open }: TokenSet, name: string): boolean {
  if ([...outerNames(name), name].some((group) => open.includes(group))) return true;
  const path = name.split(".");
  // Data spells out every key, where a script may compute all but the first.
  const spelled = file.format.reader === "script" ? path.slice(0, 1) : path;
  return open.includes("") && spelled.every((key) => file.text.includes(key));
}
