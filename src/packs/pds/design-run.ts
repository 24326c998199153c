import type { Artifact } from "../../model/artifact.ts";
import { isJsonObject, type Json, type JsonObject, type Span } from "../../model/facts.ts";
import { code } from "../../model/message.ts";
import { LEVELS, type Level } from "../../model/verdict.ts";
import { type Analysis, query } from "../../semantic/analysis.ts";
import { ARTIFACT_KINDS, type ArtifactKind } from "../../syntax/pds/format.ts";
import { folderOf, nameOf, resolveInside } from "../../tree/paths.ts";
import type { SourceFile } from "../../workspace/workspace.ts";

/** Where a field stands: a site for a finding. */
export interface FieldSite extends Span {
  readonly file: SourceFile;
  readonly anchor: string;
}

/** An artifact that parsed and is of a known kind. */
export class RunArtifact {
  readonly file: SourceFile;
  readonly kind: ArtifactKind;
  readonly fields: JsonObject;
  readonly #spans: Artifact["spans"];

  constructor(file: SourceFile, kind: ArtifactKind, { fields, spans }: Artifact) {
    this.file = file;
    this.kind = kind;
    this.fields = fields;
    this.#spans = spans;
  }

  /** PDS §1: a round file belongs to the agent that it is named for. */
  get author(): string {
    return nameOf(this.file.path).replace(/\.md$/i, "");
  }

  /** Undefined when the field is absent, empty or not a scalar. */
  text(key: string): string | undefined {
    return textOf(this.fields[key]);
  }

  /** A lone value counts as a list of one. */
  list(key: string): readonly Json[] {
    return itemsOf(this.fields[key]);
  }

  map(key: string): JsonObject | undefined {
    const value = this.fields[key];
    return isJsonObject(value) ? value : undefined;
  }

  /** Each member of a list with its site. One that is not a map has no fields. */
  entries(key: string): { fields: JsonObject; site: FieldSite }[] {
    return this.list(key).map((item, index) => ({
      fields: isJsonObject(item) ? item : {},
      site: this.site(key, index),
    }));
  }

  /** The field's line, or a list item's; the `kind` line for a field that is absent. */
  site(key: string, index?: number): FieldSite {
    const { start = 0, end = 0 } = this.#spans[`${key}/${index}`] ?? this.#spans[key] ?? this.#spans.kind ?? {};
    return { file: this.file, anchor: key, start, end };
  }
}

export function textOf(value: Json | undefined): string | undefined {
  return typeof value === "string" && value.trim() !== "" ? value.trim() : undefined;
}

export function itemsOf(value: Json | undefined): readonly Json[] {
  return Array.isArray(value) ? value : value === undefined || value === "" ? [] : [value];
}

/** The PDS artifacts among the judged files. */
export interface DesignRun {
  readonly artifacts: readonly RunArtifact[];
  readonly contract: RunArtifact | undefined;
  /** Why the contract that was asked for by name cannot be used. */
  readonly contractError: string | undefined;
  of(kind: ArtifactKind): RunArtifact[];
}

export function artifactIn(file: SourceFile | undefined): RunArtifact | undefined {
  const artifact = file?.facts.artifact;
  const kind = ARTIFACT_KINDS.find((known) => known === artifact?.fields.kind);
  return file && artifact && kind && new RunArtifact(file, kind, artifact);
}

export const designRunOf: (analysis: Analysis) => DesignRun = query((analysis: Analysis): DesignRun => {
  const artifacts = analysis.judged.flatMap((file) => artifactIn(file) ?? []);
  const of = (kind: ArtifactKind): RunArtifact[] => artifacts.filter((artifact) => artifact.kind === kind);
  const { contract: named } = analysis.designSettings;
  if (named === undefined) {
    const contracts = of("CONTRACT");
    const contract = contracts.find(({ file }) => nameOf(file.path) === "FINAL.md") ?? contracts[0];
    return { artifacts, of, contract, contractError: undefined };
  }
  const contract = artifactIn(analysis.byPath.get(named));
  if (contract?.kind === "CONTRACT") return { artifacts, of, contract, contractError: undefined };
  return { artifacts, of, contract: undefined, contractError: whyNot("CONTRACT", named, analysis) };
});

/** Why a path does not hold an artifact of this kind. */
export function whyNot(kind: ArtifactKind, path: string, { byPath }: Analysis): string {
  const file = byPath.get(path);
  const { problem, fields } = file?.facts.artifact ?? {};
  if (file && problem)
    return `${code(`${path}:${file.lines.position(problem.start).line}`)} is outside the canonical frontmatter subset: ${problem.reason}`;
  if (!file) return `${code(path)} is not a Markdown file that exists`;
  return `${code(path)} is not a ${kind} artifact: its frontmatter ${fields?.kind ? `has the kind ${code(String(fields.kind))}` : `needs ${code("spec: PDS/1.0")} and ${code(`kind: ${kind}`)}`}`;
}

/** The paths that a field may mean: from its artifact's folder, then from the working directory, then from the root. */
export function pathsNamedBy({ file }: RunArtifact, written: string, { designSettings }: Analysis): string[] {
  return [folderOf(file.path), designSettings.workingFolder, ""].flatMap(
    (folder) => resolveInside(folder, written) ?? [],
  );
}

export function fileNamedBy(
  artifact: RunArtifact | undefined,
  key: string,
  analysis: Analysis,
): SourceFile | undefined {
  const written = artifact?.text(key);
  const paths = artifact && written ? pathsNamedBy(artifact, written, analysis) : [];
  return paths.map((path) => analysis.byPath.get(path)).find((file) => file !== undefined);
}

export function claimedLevel(analysis: Analysis): Level | undefined {
  const written = designRunOf(analysis).contract?.text("level");
  return LEVELS.find((level) => level === written);
}
