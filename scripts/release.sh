#!/bin/sh
# Tags the commit that is checked out with package.json's version, and moves the major tag to it. See docs/releasing.md.
set -eu

refuse() {
  echo "Not released: $*" >&2
  exit 1
}

# The commit that a tag of origin names, or nothing.
tagged() {
  echo "$tags" | awk -v ref="refs/tags/$1" '$2 == ref || $2 == ref "^{}" { commit = $1 } END { print commit }'
}

version=$(node -p 'require("./package.json").version')
tag=v$version
major=${tag%%.*}
commit=$(git rev-parse HEAD)

echo "$version" | grep -Eqx '[0-9]+\.[0-9]+\.[0-9]+' || refuse "the version in package.json is $version, and must be like 1.2.3."
[ -z "$(git status --porcelain)" ] || refuse "the work tree has changes that are not committed."
awk -v version="$version" '$1 == "##" && $2 == version { found = 1 } END { exit !found }' CHANGELOG.md ||
  refuse "CHANGELOG.md has no heading '## $version'."
grep -qw "design-check@$major" README.md || refuse "README.md does not tell users to write design-check@$major."
node dist/cli.js --version | grep -Fqw "$version" || refuse "dist/ is not version $version: run 'npm run bundle' and commit it."

git fetch --quiet --no-tags origin main
git merge-base --is-ancestor "$commit" FETCH_HEAD || refuse "this commit is not on origin's main."

tags=$(git ls-remote --tags origin)
taken=$(tagged "$tag")
[ -z "$taken" ] || [ "$taken" = "$commit" ] || refuse "$tag already names $taken. Raise the version in package.json."
newest=$({ echo "$tag"; echo "$tags" | grep -Eo "$major\.[0-9]+\.[0-9]+$" || true; } | sort -t . -k 2,2n -k 3,3n | tail -n 1)
[ "$newest" = "$tag" ] || refuse "$newest is already released, and $major may not move back to $tag."

# Both tags change or neither does, and the major tag only if no other release has moved it meanwhile.
before=$(echo "$tags" | awk -v ref="refs/tags/$major" '$2 == ref { print $1 }')
set -- "$commit:refs/tags/$major"
[ -n "$taken" ] || set -- "$@" "$commit:refs/tags/$tag"
git push --quiet --atomic --force-with-lease="refs/tags/$major:$before" origin "$@"
echo "$tag and $major name $commit."
