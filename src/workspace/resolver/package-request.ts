export interface PackageRequest {
  readonly name: string;
  /** Empty for the package itself. */
  readonly subpath: string;
}

const PACKAGE = /^(@[\w.-]+\/[\w.-]+|\w[\w.-]*)(?:\/(.*))?$/;

export function packageRequestOf(specifier: string): PackageRequest | undefined {
  const [, name, subpath = ""] = PACKAGE.exec(specifier) ?? [];
  return name === undefined ? undefined : { name, subpath };
}
