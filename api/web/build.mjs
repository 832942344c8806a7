// Writes dist: the files in static, and the bundle of src.
import { cpSync, rmSync } from "node:fs";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
cpSync("static", "dist", { recursive: true });
await build({
  entryPoints: [
    { in: "src/main.tsx", out: "app" },
    { in: "src/styles/index.css", out: "app" },
  ],
  outdir: "dist",
  bundle: true,
  external: ["/icon.svg"],
  minify: true,
  format: "esm",
  target: ["chrome111", "firefox121", "safari16.4"],
  logLevel: "warning",
});
