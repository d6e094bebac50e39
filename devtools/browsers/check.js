// Fails if a script or a style sheet needs more than the oldest browsers have.
// It reads the folders that tsconfig.json includes, in the working directory.

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import ts from "typescript";
import { checkScript } from "./scripts.js";
import { checkStyles } from "./styles.js";

const folder = process.cwd();
const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
const program = ts.createProgram(fileNames, options);
const scripts = program.getSourceFiles().filter(({ isDeclarationFile }) => !isDeclarationFile);
const styles = ts.sys.readDirectory(folder, [".css"], config.exclude, config.include);

const checked = [
  ...scripts.map((file) => ({ path: file.fileName, findings: checkScript(program, file) })),
  ...styles.map((path) => ({ path, findings: checkStyles(readFileSync(path, "utf8")) })),
];
for (const { path, findings } of checked) {
  for (const { line, name, browsers } of findings) {
    console.log(`${relative(folder, path)}:${line}: ${name} is missing from ${browsers.join(", ")}`);
    process.exitCode = 1;
  }
}
console.log(`Checked ${scripts.length} scripts and ${styles.length} style sheets against MDN's data.`);
