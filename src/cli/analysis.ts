import { loadPolicy } from "../engine/policy/policy.ts";
import { PolicyFiles } from "../engine/policy/policy-files.ts";
import { load } from "../engine/run.ts";
import type { Analysis } from "../semantic/analysis.ts";
import { diskAt } from "../tree/disk.ts";
import { workTree } from "../tree/work-tree.ts";
import { cacheFolderFor, usualCacheFolder } from "../workspace/cache/cache-folder.ts";
import { resourcesFor } from "../workspace/cache/resources.ts";
import { FactStore } from "../workspace/fact-store.ts";
import type { Flags } from "./arguments.ts";
import { policyRequest, type Workspace } from "./workspace.ts";

/** The model of the work tree, for a command that runs no rule. */
export async function analyse(workspace: Workspace, flags: Flags): Promise<Analysis> {
  const { root, git, paths } = workspace;
  const [tree, disk] = [await workTree(root, { git, named: paths, comparable: false }), diskAt(root)];
  const policy = await loadPolicy(new PolicyFiles(tree, disk), policyRequest(flags, workspace));
  const store = new FactStore(undefined, resourcesFor(root, cacheFolderFor(root, usualCacheFolder())));
  const analysis = await load({ store, disk, compilers: new Map() }, tree, policy);
  store.save();
  return analysis;
}
