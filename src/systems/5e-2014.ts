import { flanking } from "../rules/packs/5e/flanking.ts";
import { fifth2014Parts } from "../rules/packs/5e-2014/parts.ts";
import { registerSystem } from "../rules/systems.ts";
import "./procedures.ts";

registerSystem("5e-2014", fifth2014Parts, [flanking]);
