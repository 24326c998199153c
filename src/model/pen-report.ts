/** One thing that a change did to a Pencil file or a Figma export. */
export interface DesignEdit {
  readonly kind: "frame" | "component" | "node" | "variable" | "theme" | "import";
  readonly change: "added" | "removed" | "changed";
  readonly name: string;
  /** In the head, or for what is removed in the base. */
  readonly line: number;
  /** A clause, with the file's text passed through `code`. May be empty. */
  readonly detail: string;
}

/** What a change did to one such file. With no edits, an edited file was only saved again. */
export interface DesignChange {
  readonly path: string;
  readonly change: "added" | "removed" | "edited";
  readonly edits: readonly DesignEdit[];
}

/** The counts of a design audit. One is null when its rule did not run. */
export interface DesignSummary {
  readonly designs: number;
  readonly code: number;
  readonly styling: readonly string[];
  readonly corrupted: number | null;
  readonly undeclared: number | null;
  readonly raw: number | null;
  readonly scale: number | null;
  readonly reuse: number | null;
  readonly drift: number | null;
}
