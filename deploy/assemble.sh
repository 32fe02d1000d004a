#!/bin/sh
# Builds a clone, and puts all that the image needs, and no more, into a new folder.
set -eu
target=$(realpath -m "$1")
cd "$(dirname "$0")/.."

npm ci --ignore-scripts --no-audit --no-fund
npm run build

mkdir "$target"
cp --parents -r package.json package-lock.json ./*/*/package.json apps/cli/dist apps/web/dist "$target"
cd "$target"
npm ci --omit=dev --workspaces=false --ignore-scripts --no-audit --no-fund
chmod +x apps/cli/dist/main.js

# Builds for other systems, source maps, types, and face-api's pictures of people.
find node_modules/onnxruntime-node/bin -mindepth 3 -maxdepth 3 ! -path "*/linux/$(node -p process.arch)" -exec rm -r {} +
rm -rf node_modules/@vladmandic/*/demo packages plugins
find node_modules -type f \( -name '*.map' -o -name '*.d.ts' -o -name '*.d.[cm]ts' \) -delete
