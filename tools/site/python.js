// Runs a script under Pyodide: node python.js SCRIPT PATH... The paths, all absolute, are its arguments.

import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/host", "/");
const paths = process.argv.slice(2).map((path) => `/host${path}`);
python.runPython(`
import runpy, sys
sys.argv = ${JSON.stringify(paths)}
runpy.run_path(sys.argv[0], run_name="__main__")`);
