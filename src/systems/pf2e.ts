import { pathfinderParts } from "../rules/packs/pf2e/parts.ts";
import { registerSystem } from "../rules/systems.ts";
import "./procedures.ts";

registerSystem("pf2e", pathfinderParts);
