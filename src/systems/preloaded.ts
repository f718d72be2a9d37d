// Node has every system from the start. A bundler for the browser leaves this file out: see `package.json`.
import "./5e.ts";
import "./5e-2014.ts";
import "./pf2e.ts";
